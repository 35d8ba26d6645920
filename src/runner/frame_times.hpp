#pragma once

#include <array>
#include <cstdint>

#include "core/time.hpp"

namespace orbitone {

/// Frame time statistics in constant memory, from a logarithmic histogram. Not thread-safe.
class FrameTimes {
public:
    void addFrame(Seconds frameTime);

    /// Includes time that belongs to no single frame, such as the final flush, in the mean.
    void addOverhead(Seconds duration) { total_ += duration; }

    [[nodiscard]] std::int64_t getCount() const { return count_; }
    [[nodiscard]] Seconds getMean() const { return count_ == 0 ? Seconds::zero() : total_ / count_; }
    [[nodiscard]] Seconds getMax() const { return max_; }
    /// The quantile at `fraction` (0 to 1), overestimated by at most 1%.
    [[nodiscard]] Seconds getQuantile(double fraction) const;

private:
    std::array<std::int64_t, 2048> histogram_{};
    std::int64_t count_ = 0;
    Seconds total_{};
    Seconds max_{};
};

}  // namespace orbitone
