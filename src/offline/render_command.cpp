#include "offline/render_command.hpp"

#include "core/format.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/readback.hpp"
#include "offline/offline_renderer.hpp"
#include "runner/run_inputs.hpp"
#include "runner/stats.hpp"
#include "runner/stats_file.hpp"
#include "video/output/offline_sink_list.hpp"
#include "video/output/sink_registry.hpp"

namespace orbitone {
namespace {

/// `--resume` compares this line as text, so its format must not change.
std::string formatSettingsTag(const RenderOptions& options, const RenderSource& source, Clip clip) {
    const PixelFormat pixelFormat = options.output.pixelFormat;
    return formatText(
        "orbitone-render=1 size={}x{} fps={}/{} start={} duration={} loop={} supersample={} motion-blur={} "
        "shutter={} transparent={} depth={} {}",
        source.getSize().width, source.getSize().height, source.getFrameRate().numerator,
        source.getFrameRate().denominator, clip.firstFrame, options.output.duration ? clip.frameCount : 0,
        clip.crossfadeFrameCount > 0 ? clip.frameCount : 0, options.supersampleFactor, options.subframeCount,
        options.shutterDegrees, pixelFormat.hasAlpha, pixelFormat.is16Bit ? 16 : 8, source.getSettingsTag());
}

RenderJob makeRenderJob(const RenderOptions& options, RenderSource& source, Clip clip) {
    const FrameRange range = options.range.value_or(FrameRange{});
    if (range.first >= clip.frameCount)
        throw InputError("--range starts at {}, after the last frame ({})", range.first, clip.frameCount - 1);
    const auto openAudio = [&source, clip](std::int64_t firstFrame) {
        return source.openAudio(source.getFrameRate().getPresentationTime(clip.firstFrame + firstFrame));
    };
    return {.size = source.getSize(),
            .rate = source.getFrameRate(),
            .clipFrameCount = clip.frameCount,
            .range = {range.first, std::min(range.end, clip.frameCount)},
            .settingsTag = formatSettingsTag(options, source, clip),
            .openAudio = openAudio};
}

/// Checks every path and locks the outputs, without modifying any file.
OfflineSinkList reserveOutputs(const RenderOptions& options, RenderSource& source, Clip clip) {
    OfflineSinkList sinkList(makeRenderJob(options, source, clip));
    OutputGuard guard = guardInputs(source.getSetList(), source.getInputPath());
    std::vector<std::unique_ptr<FrameSink>> sinks;
    for (const std::string& path : options.outputPaths) {
        sinks.push_back(createFrameSink({.path = path,
                                         .pixelFormat = options.output.pixelFormat,
                                         .codec = options.output.codec,
                                         .range = options.range.value_or(FrameRange{}),
                                         .inputPath = source.getInputPath()}));
        sinks.back()->registerOutputPaths(guard);
    }
    StatsFile::checkPath(options.run.statsPath, options.run.overwrite, guard);
    for (std::unique_ptr<FrameSink>& sink : sinks)
        sinkList.add(std::move(sink), options.run.overwrite, options.resume);
    return sinkList;
}

void reportRenderProgress(const FrameTimes& frameTimes, std::int64_t totalFrameCount) {
    const Seconds remainingTime = (totalFrameCount - frameTimes.getCount()) * frameTimes.getMean();
    reportProgress(formatText("frame {}/{} ({}%), {:.1f} frames/s, {} left", frameTimes.getCount(),
                              totalFrameCount, frameTimes.getCount() * 100 / totalFrameCount,
                              1s / frameTimes.getMean(), formatDuration(remainingTime)));
}

/// On an interrupt, returns early after writing every rendered frame.
FrameTimes writeFrames(OfflineRenderer& renderer, OfflineSinkList& sinks, PixelFormat pixelFormat) {
    const std::vector<FrameRange> ranges = sinks.getMissingRanges();
    const std::int64_t totalFrameCount = countFrames(ranges);
    sinks.start();
    Readback readback(pixelFormat);
    FrameTimes frameTimes;
    Stopwatch stopwatch;
    try {
        for (const FrameRange& range : ranges) {
            renderer.seek(range.first);
            stopwatch.lap();
            for (std::int64_t frameIndex = range.first; frameIndex < range.end; ++frameIndex) {
                readback.requestFrame(renderer.renderFrame(), [&sinks, frameIndex](const GlPixels& pixels) {
                    sinks.writeFrame(frameIndex, pixels);
                });
                readback.deliverReady();
                frameTimes.addFrame(stopwatch.lap());
                reportRenderProgress(frameTimes, totalFrameCount);
            }
        }
    } catch (const InterruptedError&) {
        logMessage("stopping");
    }
    readback.deliverAll();
    sinks.finish();
    frameTimes.addOverhead(stopwatch.lap());
    return frameTimes;
}

}  // namespace

void runRender(const RenderOptions& options) {
    const std::unique_ptr<RenderSource> source =
        options.takePath ? createTakeRenderSource(options) : createAudioRenderSource(options);
    const Clip clip = selectClip(options, *source);
    OfflineSinkList sinks = reserveOutputs(options, *source, clip);

    const gl::HeadlessContext context;
    OfflineRenderer renderer(options, *source, clip);
    StatsFile statsFile(options.run.statsPath);
    const FrameTimes frameTimes = writeFrames(renderer, sinks, options.output.pixelFormat);
    const std::int64_t totalFrameCount = countFrames(sinks.getMissingRanges());
    const bool isComplete = frameTimes.getCount() >= totalFrameCount;
    if (isComplete) sinks.commit();
    renderer.reportLimitedFrames();
    statsFile.write([&] { return formatStatsJson({frameTimes}, renderer.getRunner()); });

    if (!isComplete) {
        throw InterruptedError("interrupted after {} of {} frames{}", frameTimes.getCount(), totalFrameCount,
                               sinks.isResumable() ? "; --resume renders the rest" : "");
    }
    sinks.reportResults();
}

}  // namespace orbitone
