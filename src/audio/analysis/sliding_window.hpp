#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace orbitone {

/// The last `length` values of a stream. Each is stored twice, so the window is always one contiguous span.
/// Not thread-safe.
template <typename T>
class SlidingWindow {
public:
    explicit SlidingWindow(std::size_t length, T initial = {})
        : length_(length), values_(2 * length, initial) {}

    void push(const T& value) {
        values_[oldestIndex_] = value;
        values_[oldestIndex_ + length_] = value;
        oldestIndex_ = oldestIndex_ + 1 == length_ ? 0 : oldestIndex_ + 1;
    }

    /// Oldest first.
    [[nodiscard]] std::span<const T> getValues() const {
        return std::span(values_).subspan(oldestIndex_, length_);
    }
    [[nodiscard]] const T& getPrevious(std::size_t age) const {
        return values_[oldestIndex_ + length_ - 1 - age];
    }

private:
    std::size_t length_;
    std::size_t oldestIndex_ = 0;
    std::vector<T> values_;
};

/// The maximum of approximately the last `length` values, in constant time. Not thread-safe.
class SlidingMaximum {
public:
    SlidingMaximum(int length, float initial)
        : blockLength_(length / kBlockCount),
          blocks_(kBlockCount, initial),
          completedMaximum_(initial),
          currentMaximum_(initial) {}

    float push(float value) {
        currentMaximum_ = blockFill_ == 0 ? value : std::max(currentMaximum_, value);
        const float peak = std::max(currentMaximum_, completedMaximum_);
        if (++blockFill_ == blockLength_) {
            blocks_.push(currentMaximum_);
            completedMaximum_ = std::ranges::max(blocks_.getValues());
            blockFill_ = 0;
        }
        return peak;
    }

private:
    static constexpr int kBlockCount = 10;
    int blockLength_;
    int blockFill_ = 0;
    SlidingWindow<float> blocks_;
    float completedMaximum_;
    float currentMaximum_;
};

}  // namespace orbitone
