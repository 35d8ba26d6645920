#include "runner/stats.hpp"

#include <cmath>

#include "gpu/capabilities.hpp"
#include "gpu/object_count.hpp"

namespace orbitone {

std::string formatStatsJson(const RunStats& stats, const ShowRunner& runner) {
    const auto roundToFourDecimals = [](double value) { return std::round(value * 1e4) / 1e4; };
    const auto toMilliseconds = [&](Seconds time) { return roundToFourDecimals(time / 1ms); };
    const RecordingSummary written =
        stats.recording.value_or(RecordingSummary{stats.frameTimes.getCount(), 0});
    JsonObject fields{
        {"frames", written.frameCount},
        {"frames_repeated", written.repeatedFrameCount},
        {"frames_drawn", stats.frameTimes.getCount()},
        {"ticks", runner.getTickCount()},
        {"ms_per_frame", toMilliseconds(stats.frameTimes.getMean())},
        {"ms_p99", toMilliseconds(stats.frameTimes.getQuantile(0.99))},
        {"ms_max", toMilliseconds(stats.frameTimes.getMax())},
        {"preset", runner.getSceneState().getLayer().getPreset().name},
        {"particles", std::int64_t{runner.getParticleCount()}},
        {"width", std::int64_t{runner.getSize().width}},
        {"height", std::int64_t{runner.getSize().height}},
        {"renderer", std::string(runner.getEngine().getRendererName())},
        {"gl_renderer", std::string(gl::getCapabilities().rendererName)},
        {"gl_objects", std::int64_t{gl::countObjects()}},
        {"audio_peak", roundToFourDecimals(runner.getAnalysis().getInputPeak())},
        {"audio_reconnects", std::int64_t{stats.audioReconnectCount}},
    };
    for (const auto& [name, value] : stats.extraFields)
        fields.emplace_back(name, std::holds_alternative<double>(value)
                                      ? roundToFourDecimals(std::get<double>(value))
                                      : value);
    return toJson(fields);
}

}  // namespace orbitone
