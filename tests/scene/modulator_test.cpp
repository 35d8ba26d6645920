
#include "scene/preset_instance.hpp"
#include "support/presets.hpp"

namespace orbitone {
namespace {

PresetInstance makeRoutedInstance(const std::string& source, const std::string& extraSettings = "") {
    return {makePresetWith("route1.to=emit.x route1.amount=2 route1.from=" + source + " " + extraSettings),
            1};
}

float tickAndGetTarget(PresetInstance& instance, const Signals& signals, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) instance.tick(signals);
    return instance.getValues()["emit.x"];
}

/// The largest `camera.yaw` in a few ticks of a route from `source`. Only the input that the source's name
/// refers to is active, or none unless `isActive`.
float measurePeakYaw(const std::string& source, bool isActive) {
    std::string settings = "route1.to=camera.yaw route1.amount=40 route1.from=" + source;
    if (source.starts_with("lfo")) settings += " " + source + (isActive ? ".rate=1" : ".rate=0");
    if (source.starts_with("macro")) settings += " " + source + (isActive ? ".value=1" : ".value=0.5");
    const std::string signal = source.substr(0, source.find("_random"));
    PresetInstance instance(makePresetWith(settings), 1);
    float peakYaw = 0;
    for (int tick = 1; tick <= 8; ++tick) {
        Signals signals;
        for (std::size_t index = 0; index < kSignalCount; ++index) {
            if (isActive && getSignalName(static_cast<Signal>(index)) == signal)
                signals.values[index] = tick / 8.0;
        }
        instance.tick(signals);
        peakYaw = std::max(peakYaw, std::abs(instance.getValues()["camera.yaw"]));
    }
    return peakYaw;
}

TEST(Modulator, AppliesRangeCurveAndAmountWithoutChangingTheBase) {
    PresetInstance instance =
        makeRoutedInstance("bass", "emit.x=1 route1.low=0.2 route1.high=0.6 route1.curve=square");
    EXPECT_FLOAT_EQ(tickAndGetTarget(instance, makeSignals(Signal::Bass, 0.1)), 1);
    EXPECT_NEAR(tickAndGetTarget(instance, makeSignals(Signal::Bass, 0.4)), 1.5, 1e-5);
    EXPECT_FLOAT_EQ(tickAndGetTarget(instance, makeSignals(Signal::Bass, 0.9)), 3);
    EXPECT_EQ(instance.getBaseValues()["emit.x"], 1);
}

TEST(Modulator, AttackAndReleaseAreTimeConstants) {
    PresetInstance instance = makeRoutedInstance("bass", "route1.attack=0.5 route1.release=1");
    EXPECT_NEAR(tickAndGetTarget(instance, makeSignals(Signal::Bass, 1), 30), 2 * (1 - std::exp(-1)), 0.01);
    tickAndGetTarget(instance, makeSignals(Signal::Bass, 1), 600);
    EXPECT_NEAR(tickAndGetTarget(instance, {}, 60), 2 * std::exp(-1), 0.01);
}

TEST(Modulator, OnsetAppliesInTheSameTickAndItsRandomValueIsHeld) {
    PresetInstance onset = makeRoutedInstance("kick");
    EXPECT_EQ(tickAndGetTarget(onset, makeSignals(Signal::Kick, 1)), 2);
    PresetInstance random = makeRoutedInstance("kick_random1");
    const float first = tickAndGetTarget(random, makeSignals(Signal::Kick, 1));
    EXPECT_EQ(tickAndGetTarget(random, makeSignals(Signal::Snare, 1), 20), first);
    EXPECT_NE(tickAndGetTarget(random, makeSignals(Signal::Kick, 1)), first);
}

TEST(Modulator, RouteAmountCanBeModulated) {
    PresetInstance instance = makeRoutedInstance(
        "bass", "route2.from=macro1 route2.to=route1.amount route2.amount=3 macro1.value=1");
    EXPECT_FLOAT_EQ(tickAndGetTarget(instance, makeSignals(Signal::Bass, 1), 2), 5);
}

TEST(Modulator, LfoIsFreeRunningOrBeatSynced) {
    PresetInstance freeRunning = makeRoutedInstance("lfo1", "lfo1.rate=0.25");
    EXPECT_NEAR(tickAndGetTarget(freeRunning, {}, 60), 2, 1e-3);
    PresetInstance locked = makeRoutedInstance("lfo1", "lfo1.wave=saw lfo1.beats=2");
    EXPECT_NEAR(tickAndGetTarget(locked, makeBeatSignals(6000 + 45)), 1, 1e-3);
}

TEST(Modulator, EverySourceModulatesAndEveryNumberIsAValidTarget) {
    for (const std::string& source : getModulationSourceNames()) {
        EXPECT_EQ(measurePeakYaw(source, false), 0) << source;
        EXPECT_GT(measurePeakYaw(source, true), 10) << source;
    }
    for (const Parameter& target : getParameters()) {
        const bool isNumber = target.descriptor.kind == ParameterKind::Number ||
                              target.descriptor.kind == ParameterKind::Integer;
        EXPECT_EQ(
            captureInputError([&] { makeRoute(0, findModulationSource("bass"), target); }) == "(accepted)",
            isNumber);
    }
}

TEST(Modulator, KeepsPrecisionAfterThreeDays) {
    PresetInstance instance(makePresetWith("route1.from=bass_time route1.to=camera.yaw route1.amount=6"), 1);
    constexpr double kThreeDays = 72 * 3600;
    for (int tick = 0; tick < 10; ++tick) {
        instance.tick(makeSignals(Signal::BassTime, kThreeDays + tick / 60.0));
        EXPECT_NEAR(instance.getValues()["camera.yaw"], 0.1 * tick, 1e-4);
    }
    EXPECT_NEAR(cyclesToRadians(999.2501) - cyclesToRadians(999.25), 2 * std::numbers::pi * 1e-4, 1e-6);
}

TEST(Modulator, RouteEditKeepsTheEnvelopesOfRemainingRoutesOnly) {
    PresetInstance instance = makeRoutedInstance("bass", "route1.release=60");
    const auto editAndGetTarget = [&](const std::string& settings) {
        const PresetPtr preset = makePresetWith(settings);
        instance.applyEdit(preset, preset->values);
        return tickAndGetTarget(instance, {});
    };
    tickAndGetTarget(instance, makeSignals(Signal::Bass, 1));
    EXPECT_NEAR(editAndGetTarget("route3.from=bass route3.to=emit.x route3.amount=2 route3.release=60"), 2,
                0.01);
    EXPECT_NEAR(editAndGetTarget("route3.from=mid route3.to=emit.x route3.amount=2 route3.release=60"), 2,
                0.01);
    editAndGetTarget("route3.from=mid route3.to=emit.y route3.amount=2 route3.release=60");
    EXPECT_EQ(instance.getValues()["emit.y"], 0);
}

TEST(Modulator, ChangingARoutesClockKeepsItsAngle) {
    PresetInstance instance(makePresetWith("route1.from=bass_time route1.to=camera.yaw route1.amount=10"), 1);
    instance.tick({});
    instance.tick(makeSignals(Signal::BassTime, 4));
    const PresetPtr edited = makePresetWith("route1.from=beat_time route1.to=camera.yaw route1.amount=10");
    instance.applyEdit(edited, edited->values);
    instance.tick(makeSignals(Signal::BeatTime, 11));
    EXPECT_FLOAT_EQ(instance.getValues()["camera.yaw"], 40);
}

}  // namespace
}  // namespace orbitone
