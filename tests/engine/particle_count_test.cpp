#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

TEST(ParticleCount, PresetAddedToASinglePresetSetListUsesItsOwnCount) {
    const auto countAfterJoining = [](const char* first, const char* second, const EngineSettings& settings) {
        EngineFixture fixture({loadPreset(first)}, settings);
        fixture.tick(
            {.events = {ReplacePreset{1, loadPreset(second, std::vector<std::string>{"morph.wait=none"})},
                        SelectPreset{1}}});
        std::vector<int> counts;
        for (const TransitionSlot& slot : fixture.engine.getScene().getLayer().getTransition().getSlots())
            counts.push_back(fixture.engine.getLayer().getSimulation().getRange(slot, 1).count);
        return counts;
    };
    using testing::ElementsAre;
    EXPECT_THAT(countAfterJoining("classic", "crowd", {.size = {16, 9}, .growsParticles = true}),
                ElementsAre(kDefaultParticleCount, 720));
    EXPECT_THAT(countAfterJoining("crowd", "classic",
                                  {.particleCount = 720, .size = {16, 9}, .growsParticles = true}),
                ElementsAre(720, kDefaultParticleCount));
    // A count from the command line replaces that of the lone preset only, and does not grow.
    EXPECT_THAT(countAfterJoining("snow", "crowd", {.particleCount = 30000, .size = {16, 9}}),
                ElementsAre(30000, 720));
    EXPECT_THAT(countAfterJoining("crowd", "classic", {.particleCount = 900, .size = {16, 9}}),
                ElementsAre(900, 900));
}

}  // namespace
}  // namespace orbitone
