#include "live/live_paths.hpp"

#include "platform/output_path.hpp"
#include "platform/system_info.hpp"
#include "runner/run_inputs.hpp"
#include "runner/stats_file.hpp"
#include "video/output/output_reservation.hpp"
#include "video/output/sink_registry.hpp"

namespace orbitone {
namespace {

void checkTakeFile(const std::filesystem::path& path, bool overwrite, OutputGuard& guard) {
    guard.addStagedFile(path);
    const OutputReservation probe(path, overwrite);
}

void checkRecordingPaths(const LiveOptions& options, OutputGuard& guard) {
    const std::unique_ptr<FrameSink> probe = createRecordSink(options);
    probe->registerOutputPaths(guard);
    probe->reserve(options.run.overwrite);
    if (!probe->getTakePath().empty()) checkTakeFile(probe->getTakePath(), options.run.overwrite, guard);
}

}  // namespace

std::unique_ptr<FrameSink> createRecordSink(const LiveOptions& options) {
    return createFrameSink({options.recordPath.value(), options.output.pixelFormat, options.output.codec});
}

bool isTakeShared(const LiveOptions& options) {
    if (!options.takePath || !options.recordPath) return false;
    const std::filesystem::path path = createRecordSink(options)->getTakePath();
    return !path.empty() && resolvePath(path) == resolvePath(*options.takePath);
}

void checkLivePaths(const LiveOptions& options, const std::vector<PresetPtr>& setList,
                    const std::filesystem::path& inputFile) {
    if (options.takePath == "-")
        throw InputError("invalid --take '-': expected a file; only --record can write to standard output");
    if (options.output.codec && !options.recordPath)
        throw InputError("--codec requires --record with a video file");
    OutputGuard guard = guardInputs(setList, inputFile);
    guard.addInput(getConfigDirectory() / "settings.json");
    if (options.recordPath) checkRecordingPaths(options, guard);
    if (options.takePath && !isTakeShared(options))
        checkTakeFile(*options.takePath, options.run.overwrite, guard);
    StatsFile::checkPath(options.run.statsPath, options.run.overwrite, guard);
}

}  // namespace orbitone
