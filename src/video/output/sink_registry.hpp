#pragma once

#include "video/output/frame_sink.hpp"

namespace orbitone {

/// Creates the sink for `target`, without modifying any file. Throws InputError if no type accepts the path,
/// or if that type does not support the codec or pixel format. Thread-safe.
std::unique_ptr<FrameSink> createFrameSink(const SinkTarget& target);

}  // namespace orbitone
