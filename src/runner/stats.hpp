#pragma once

#include "core/json.hpp"
#include "runner/frame_times.hpp"
#include "runner/show_runner.hpp"
#include "video/output/live_recording.hpp"

namespace orbitone {

struct RunStats {
    FrameTimes frameTimes;
    std::optional<RecordingSummary> recording;
    int audioReconnectCount = 0;
    JsonObject extraFields;
};

/// Formats the JSON of `--stats`. GL thread only.
std::string formatStatsJson(const RunStats& stats, const ShowRunner& runner);

}  // namespace orbitone
