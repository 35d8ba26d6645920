#pragma once

#include "live/live_options.hpp"
#include "video/output/frame_sink.hpp"

// The output paths of the `live` subcommand. The functions are thread-safe and may block on the disk.
namespace orbitone {

/// Creates the sink for `--record`, which must be given. Throws InputError.
std::unique_ptr<FrameSink> createRecordSink(const LiveOptions& options);

/// Whether `--take` is the path of the take that accompanies `--record`.
bool isTakeShared(const LiveOptions& options);

/// Throws InputError if `--record`, `--take` or `--stats` would overwrite a protected file, or is locked by
/// another writer.
void checkLivePaths(const LiveOptions& options, const std::vector<PresetPtr>& setList,
                    const std::filesystem::path& inputFile);

}  // namespace orbitone
