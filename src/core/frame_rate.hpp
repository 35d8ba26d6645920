#pragma once

#include <cstdint>
#include <string_view>

#include "core/time.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Frames per second as an exact fraction, so that video and audio never drift apart. A value type.
struct FrameRate {
    std::int64_t numerator = 60;
    std::int64_t denominator = 1;

    [[nodiscard]] double getFramesPerSecond() const {
        return static_cast<double>(numerator) / static_cast<double>(denominator);
    }
    /// The presentation time of `frame`.
    [[nodiscard]] Seconds getPresentationTime(std::int64_t frame) const {
        return Seconds(static_cast<double>(frame * denominator) / static_cast<double>(numerator));
    }
    /// The number of ticks that must have run before `frame` is rendered.
    [[nodiscard]] std::int64_t countTicksBefore(std::int64_t frame) const;
    /// The number of frames whose presentation time is before `duration`.
    [[nodiscard]] std::int64_t countFramesIn(Seconds duration) const;

    bool operator==(const FrameRate&) const = default;
};

/// Parses `60`, `12.5` or `30000/1001`. `29.97` and similar decimals mean the exact NTSC fractions. Throws
/// InputError.
FrameRate parseFrameRate(std::string_view text);

}  // namespace orbitone
