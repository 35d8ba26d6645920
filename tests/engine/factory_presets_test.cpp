#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

TEST(FactoryPresets, AreVisibleAnimateInSilenceAndReactToBeats) {
    for (const std::string& name : listFactoryPresetNames()) {
        SCOPED_TRACE(name);
        // Randomness depends on the tick count, so the silent control is a second scene.
        const PresetPtr preset = loadPreset(name);
        EngineFixture fixture({preset}, {.particleCount = 8192, .size = {96, 54}});
        EngineFixture control({preset}, {.particleCount = 8192, .size = {96, 54}});
        const auto tickBothUntil = [&](int endTick, bool hasBeat) {
            while (fixture.tickCount < endTick) {
                const Signals silence = makeSignals(Signal::BeatTime, fixture.tickCount / 30.0);
                Signals beat = makeBeatSignals(fixture.tickCount);
                beat[Signal::BeatPhase] = beat[Signal::BarPhase] = 0;  // as in the control
                control.tick({silence}, TrailMode::Skip);
                fixture.tick({hasBeat ? beat : silence}, TrailMode::Skip);
            }
        };
        tickBothUntil(52, false);
        const CapturedFrame previous = control.captureFrame();
        EXPECT_EQ(fixture.captureFrame().computeMaxDifference(previous), 0);
        tickBothUntil(60, false);
        tickBothUntil(66, true);
        const CapturedFrame silent = control.captureFrame();
        EXPECT_GT(silent.findLitPixels(0.15F).size(), silent.pixels.size() / 25);
        EXPECT_GT(silent.computeMaxDifference(previous), 8);
        EXPECT_GT(fixture.captureFrame().computeMaxDifference(silent), 40);
    }
}

}  // namespace
}  // namespace orbitone
