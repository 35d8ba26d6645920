// Times the frames around the start of a mid-show take, at 1920x1080: snapshot_bench PRESET PARTICLES
#include <print>

#include "core/stopwatch.hpp"
#include "core/tick.hpp"
#include "gpu/headless_context.hpp"
#include "live/take_recorder.hpp"
#include "platform/heap.hpp"
#include "preset/preset_library.hpp"

namespace orbitone {
namespace {

double computeMedian(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void runBenchmark(const std::string& presetName, int particleCount) {
    constexpr int kRoundCount = 5;
    constexpr int kFrameCount = 12;  // fewer than the readback takes
    const std::filesystem::path path = "snapshot_bench.take";
    if (std::filesystem::exists(path)) throw InputError("{} already exists", path.string());
    configureAllocator();
    const gl::HeadlessContext context;
    ShowRunner runner({.particleCount = particleCount, .acceptsEdits = true}, {loadPreset(presetName)});
    TakeRecorder takes(runner);

    const auto getTime = [&] { return static_cast<double>(runner.getTickCount()) * kTickDuration; };
    const auto timeFrames = [&](int count, std::vector<double>& milliseconds, bool startsTake = false) {
        for (Stopwatch stopwatch; count > 0; --count) {
            if (startsTake) takes.startTake(path, {getTime(), runner.getSize()});
            runner.tick({});
            runner.render(getTime());
            takes.addFrame(getTime());
            glFinish();
            milliseconds.push_back(1000 * stopwatch.lap().count());
        }
    };
    std::vector<double> before;
    std::vector<double> snapshot;
    std::vector<double> readback;
    for (int round = 0; round < kRoundCount; ++round) {
        timeFrames(kFrameCount, before);
        timeFrames(1, snapshot, true);
        timeFrames(kFrameCount, readback);
        takes.finish(getTime());
        std::filesystem::remove(path);
    }
    std::println("median ms: {:.1f} before, {:.1f} with the snapshot, {:.1f} during its readback",
                 computeMedian(before), computeMedian(snapshot), computeMedian(readback));
}

}  // namespace
}  // namespace orbitone

int main(int argc, char** argv) try {
    if (argc != 3) throw orbitone::InputError("usage: snapshot_bench PRESET PARTICLES");
    orbitone::runBenchmark(argv[1], orbitone::parseParticleCount(argv[2]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
