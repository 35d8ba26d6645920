#include <malloc.h>

#include <print>
#include <random>

#include "audio/io/demo_track.hpp"
#include "audio/pipeline/analysis_pipeline.hpp"
#include "core/format.hpp"
#include "gpu/object_count.hpp"
#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

struct ResourceUsage {
    double megabytes = 0;
    int glObjectCount = 0;
    std::ptrdiff_t threadCount = 0;
    std::ptrdiff_t descriptorCount = 0;
};

ResourceUsage measureResourceUsage() {
    const auto countEntries = [](const char* directory) {
        return std::distance(std::filesystem::directory_iterator(directory), {});
    };
    const struct mallinfo2 heap = mallinfo2();
    return {static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6, gl::countObjects(),
            countEntries("/proc/self/task"), countEntries("/proc/self/fd")};
}

/// Runs the demo track through the analyzer and the engine, with random performer events.
class SoakDriver {
public:
    explicit SoakDriver(const std::vector<PresetPtr>& setList)
        : setList_(setList),
          fixture_(setList, {.particleCount = 256, .size = {32, 18}, .acceptsEdits = true}) {}

    void runFor(int seconds) {
        for (; seconds > 0; --seconds) {
            fixture_.tick({analysis_.tickFrom(track_), {makeRandomEvent(), makeRandomEvent()}},
                          TrailMode::Skip);
            for (int tick = 1; tick < kTicksPerSecond; ++tick)
                fixture_.tick({analysis_.tickFrom(track_)}, TrailMode::Skip);
            fixture_.captureFrame();
            for (const auto& states :
                 {fixture_.readPositions(), fixture_.readVelocities(), fixture_.readAccelerations()}) {
                for (const glm::vec4 state : states)
                    ASSERT_TRUE(std::isfinite(state.x + state.y + state.z + state.w)) << fixture_.tickCount;
            }
        }
    }

    /// Creates the lazily allocated objects: each built-in sprite and mesh, and those of each transition
    /// slot.
    void allocateLazyResources() {
        const auto selectPreset = [&](const std::string& settings) {
            fixture_.tick({.events = {ReplacePreset{switchCount_ % 2, makePresetWith(settings)},
                                      SelectPreset{switchCount_ % 2}}});
            ++switchCount_;
            fixture_.runTicks(20).captureFrame();
        };
        for (const std::string& sprite : getParameter("body.sprite").choices)
            selectPreset(formatText("morph.time=0 morph.wait=none body.kind=sprite body.sprite={}", sprite));
        for (std::size_t slotIndex = 0; slotIndex < PresetTransition::kMaxSlots; ++slotIndex) {
            for (const std::string& mesh : getParameter("body.figure").choices)
                selectPreset(formatText("morph.time=4 morph.wait=none body.kind=mesh body.figure={}", mesh));
        }
    }

    /// Selects every unedited preset and ends on the first, so that all measurements are taken in the same
    /// state.
    ResourceUsage resetAndMeasure() {
        for (std::size_t index = setList_.size(); index-- > 0;) {
            fixture_.tick({.events = {ReplacePreset{index, setList_[index]}, SelectPreset{index}}});
            fixture_.runTicks(2).captureFrame();
        }
        return measureResourceUsage();
    }

private:
    SceneEvent makeRandomEvent() {
        const auto randomBetween = [&](float low, float high) {
            return std::uniform_real_distribution(low, high)(random_);
        };
        const Parameter& entry = getParameters()[random_() % getParameters().size()];
        const std::array<SceneEvent, 6> events{
            static_cast<SceneAction>(random_() % 9),
            SelectPreset{random_() % setList_.size()},
            SetParameter{entry.id, randomBetween(entry.descriptor.minimum, entry.descriptor.maximum)},
            AdjustMacro{random_() % 4, randomBetween(-1, 1)},
            AddAttractor{{randomBetween(-1, 1), randomBetween(-1, 1)}, randomBetween(0, 2)},
            SetSwitch{SceneSwitch::Pause, false}};
        return events[random_() % events.size()];
    }

    std::vector<PresetPtr> setList_;
    EngineFixture fixture_;
    DemoTrack track_;
    AnalysisPipeline analysis_;
    std::mt19937 random_{1};
    std::size_t switchCount_ = 0;
};

// ORBITONE_NIGHT_MINUTES sets a longer duration, and includes every factory preset.
TEST(Endurance, RandomEventsLeakNoResourcesAndKeepStateFinite) {
    const char* minutes = std::getenv("ORBITONE_NIGHT_MINUTES");
    const int seconds = minutes != nullptr ? 60 * std::stoi(minutes) : 90;
    const std::vector<std::string> defaultNames{"orbit", "emblem", "fountain", "crowd"};
    std::vector<PresetPtr> setList;
    for (const std::string& name : minutes != nullptr ? listFactoryPresetNames() : defaultNames)
        setList.push_back(loadPreset(name, std::vector<std::string>{"morph.time=0", "morph.wait=none"}));

    SoakDriver driver(setList);
    driver.allocateLazyResources();
    driver.resetAndMeasure();
    std::vector<ResourceUsage> thirds;
    for (int third = 1; third <= 3; ++third) {
        ASSERT_NO_FATAL_FAILURE(driver.runFor(seconds / 3));
        const ResourceUsage& usage = thirds.emplace_back(driver.resetAndMeasure());
        std::print("after {} s: {:.1f} MB of heap, {} GL objects, {} threads, {} descriptors\n",
                   third * seconds / 3, usage.megabytes, usage.glObjectCount, usage.threadCount,
                   usage.descriptorCount);
    }
    // The first two thirds fill the driver's and the engine's caches.
    EXPECT_LT(thirds[2].megabytes, thirds[1].megabytes + 8);
    EXPECT_LE(thirds[2].glObjectCount, thirds[1].glObjectCount);
    EXPECT_EQ(thirds[2].threadCount, thirds[1].threadCount);
    EXPECT_EQ(thirds[2].descriptorCount, thirds[1].descriptorCount);
}

}  // namespace
}  // namespace orbitone
