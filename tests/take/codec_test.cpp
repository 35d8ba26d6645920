#include <rapidcheck.h>

#include "preset/preset_library.hpp"
#include "take/take_fixture.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(TakeTest, ArbitraryStepsRoundTrip) {
    const std::vector<SceneEvent> events = makeAllEvents();
    ASSERT_EQ(events.size(), std::variant_size_v<EventPayload>);
    EXPECT_TRUE(rc::check([&] {
        std::vector<TakeStep> written;
        for (const std::uint32_t seed :
             *rc::gen::container<std::vector<std::uint32_t>>(4, rc::gen::arbitrary<std::uint32_t>()))
            written.push_back(makeStep(1.0 + written.size(),
                                       {events[seed % events.size()], events[hash(seed) % events.size()]},
                                       seed));
        const std::string bytes = encodeTake(makeHeader({makePlainPreset()}), written);
        writeTake(bytes);
        const std::vector<TakeStep> read = readSteps();
        RC_ASSERT(read.back().ticks.at(0).input.signals.values ==
                  written.back().ticks[0].input.signals.values);
        RC_ASSERT(encodeTake(makeHeader(TakeReader(path, {}).getHeader().setList), read) == bytes);
    }));
}

TEST_F(TakeTest, FactoryPresetsRoundTripExactly) {
    std::vector<PresetPtr> setList;
    for (const std::string& name : listFactoryPresetNames()) setList.push_back(loadPreset(name, {}));
    writeTake(encodeTake(makeHeader(setList), {makeStep(1)}));
    const TakeHeader header = summarizeTake(path, {}).header;
    for (std::size_t index = 0; index < setList.size(); ++index) {
        EXPECT_TRUE(header.setList.at(index)->values == setList[index]->values) << setList[index]->name;
        EXPECT_EQ(header.setList[index]->routes.size(), setList[index]->routes.size());
    }
}

TEST_F(TakeTest, ImageIsStoredOnceAcrossEdits) {
    const std::string bytes =
        encodeTake(makeHeader({makeImagePreset()}),
                   {makeStep(1, {ReplacePreset{0, makeImagePreset("post.toe = 0.5")}})});
    EXPECT_EQ(bytes.find("IHDR"), bytes.rfind("IHDR"));
    writeTake(bytes);
    const PresetPtr edited = std::get<ReplacePreset>(readSteps().at(0).ticks.at(0).input.events.at(0)).preset;
    EXPECT_TRUE(edited->imagePoints);
    EXPECT_EQ(edited->values["post.toe"], 0.5F);
}

TEST_F(TakeTest, OverlongAndNonUtf8LabelsAreSanitized) {
    const auto preset = std::make_shared<Preset>(*makeImagePreset());
    preset->description = preset->texts["macro.name"] = std::string(3000, 'x');
    preset->texts["shape.image"] = "/home/caf\xe9.png";
    writeTake(encodeTake(makeHeader({preset}), {makeStep(1)}));
    EXPECT_TRUE(summarizeTake(path, {}).header.setList.at(0)->imagePoints);
}

TEST_F(TakeTest, OverridesSuppressEventsAndScaleParticleCounts) {
    writeTake(encodeTake(makeHeader({makeImagePreset()}),
                         {makeStep(1, {SetParameter{"post.toe", 1}, SetParameter{"post.bloom", 1}})}));
    const ReplayOverrides overrides{{"Post.Toe=0.25"}, 4000};
    const PresetPtr preset = summarizeTake(path, overrides).header.setList.at(0);
    EXPECT_EQ(preset->values["post.toe"], 0.25F);
    EXPECT_EQ(preset->particleCount, 400);
    EXPECT_EQ(readSteps(overrides).at(0).ticks.at(0).input.events.size(), 1U);
}

TEST_F(TakeTest, UnknownNamesAreSkipped) {
    std::string bytes = replaceName(encodeSampleTake(), "emit.from", "emit.gone");
    bytes = replaceName(replaceName(bytes, "camera", "dolly!"), "mutate", "evolve");
    writeTake(replaceName(replaceName(bytes, "kick", "cowb"), "bass", "kick"));
    EXPECT_THAT(summarizeTake(path, {}).unknownNames, ElementsAre("dolly!", "emit.gone", "evolve"));
    EXPECT_EQ(readSteps().at(0).ticks.at(0).input.events.size(), makeAllEvents().size() - 3);
    const Signals signals = readSteps().at(1).ticks.at(0).input.signals;
    EXPECT_EQ(signals[Signal::Kick], makeStep(2, {}, 1).ticks[0].input.signals[Signal::Bass]);
    EXPECT_EQ(signals[Signal::Bass], 0);
}

TEST_F(TakeTest, UntrustedTakeCannotReadFilesOrDisableTheFlashLimiter) {
    const auto getErrorMessage = [&](const std::string& bytes) -> std::string {
        writeTake(bytes);
        try {
            summarizeTake(path, {});
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    const auto outside = std::make_shared<Preset>(*makeImagePreset());
    std::ofstream(directory / "logo.png") << *outside->files.at("shape.image");
    outside->files.clear();
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(directory);
    EXPECT_THAT(getErrorMessage(encodeTake(makeHeader({outside}), {makeStep(1)})),
                HasSubstr("logo.png was not stored"));
    std::filesystem::current_path(before);
    EXPECT_THAT(
        getErrorMessage(replaceName(encodeSampleTake(), "description = \"\"\n\n[post]\ntoe = 0.123456",
                                    "safety.flash_limit = false             ")),
        HasSubstr("flash limiter"));
    EXPECT_THAT(getErrorMessage(encodeSampleTake().replace(8, 1, "\3")), HasSubstr("version 3"));
    EXPECT_THAT(getErrorMessage(encodeTake(makeHeader({makePlainPreset()}), {makeStep(2), makeStep(1)})),
                HasSubstr("time"));
}

TEST_F(TakeTest, EventsKeepTheirLayerId) {
    writeTake(
        encodeTake(makeHeader({makePlainPreset()}), {makeStep(1, {SceneEvent(SceneAction::Reset, 3)})}));
    EXPECT_EQ(readSteps().at(0).ticks.at(0).input.events.at(0).layerId, 3U);
}

TEST_F(TakeTest, CameraOverrideSuppressesThatAxisOfADrag) {
    writeTake(encodeTake(makeHeader({makePlainPreset()}), {makeStep(1, {MoveCamera{1, 2, 3}})}));
    const auto move = std::get<MoveCamera>(
        readSteps({{"camera.yaw=5", "camera.fov=30"}}).at(0).ticks.at(0).input.events.at(0));
    EXPECT_THAT((std::array{move.yaw, move.pitch, move.zoom}), ElementsAre(0, 2, 1));
}

}  // namespace
}  // namespace orbitone
