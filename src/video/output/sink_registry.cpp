#include "video/output/sink_registry.hpp"

#include <array>

#include "core/error.hpp"
#include "video/output/png_sequence_sink.hpp"
#include "video/output/stream_sink.hpp"
#include "video/output/video_file_sink.hpp"

namespace orbitone {
namespace {

/// Each factory returns null for a target of another type. The first match wins.
constexpr std::array kSinkFactories{
    &VideoFileSink::tryCreate,
    &StreamSink::tryCreate,
    &PngSequenceSink::tryCreate,
};

}  // namespace

std::unique_ptr<FrameSink> createFrameSink(const SinkTarget& target) {
    for (const auto tryCreate : kSinkFactories) {
        if (std::unique_ptr<FrameSink> sink = tryCreate(target)) return sink;
    }
    constexpr std::string_view kExpectedOutputs =
        "expected a directory for a PNG sequence, an .mp4, .mov or .webm file, or -";
    std::error_code errorCode;
    if (target.path.empty() || std::filesystem::exists(target.path, errorCode))
        throw InputError("'{}' is not a directory; {}", target.path, kExpectedOutputs);
    throw InputError("'{0}' has an unsupported extension; {1} (for a directory, write '{0}/')", target.path,
                     kExpectedOutputs);
}

}  // namespace orbitone
