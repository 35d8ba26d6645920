#include "offline/bench_command.hpp"

#include <print>

#include "core/stopwatch.hpp"
#include "core/tick.hpp"
#include "gpu/headless_context.hpp"
#include "offline/render_source.hpp"
#include "runner/run_inputs.hpp"
#include "runner/stats.hpp"
#include "runner/stats_file.hpp"

namespace orbitone {

void runBench(const BenchOptions& options) {
    const std::unique_ptr<RenderSource> source = createAudioRenderSource(
        {.run = options.run, .output = {.duration = (options.frameCount + 1.0) * kTickDuration}});
    OutputGuard guard = guardInputs(source->getSetList(), source->getInputPath());
    StatsFile::checkPath(options.run.statsPath, options.run.overwrite, guard);
    const gl::HeadlessContext context;
    const std::unique_ptr<OfflinePlayer> player = source->createPlayer();
    StatsFile statsFile(options.run.statsPath);

    FrameTimes frameTimes;
    Stopwatch stopwatch;
    for (std::int64_t frameIndex = 0; frameIndex <= options.frameCount; ++frameIndex) {
        player->renderAt((frameIndex + 1) * kTickDuration);
        glFinish();
        const Seconds frameTime = stopwatch.lap();
        if (frameIndex > 0) frameTimes.addFrame(frameTime);  // drivers finish compiling shaders in frame 0
    }
    std::string json = formatStatsJson({frameTimes}, player->getRunner());
    statsFile.write([&] { return json; });
    if (!statsFile.isStandardOutput()) std::print("{}", json);
}

}  // namespace orbitone
