#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <vector>

namespace orbitone {

/// A single-producer, single-consumer ring buffer. Lock-free and allocation-free, so either thread may be an
/// audio callback.
class SampleRing {
public:
    explicit SampleRing(std::size_t capacity) : samples_(capacity) {}

    [[nodiscard]] std::size_t size() const { return writeIndex_ - readIndex_; }
    [[nodiscard]] std::size_t getFreeCapacity() const { return samples_.size() - size(); }

    /// Writes all of `block`, or nothing and returns false, so that interleaved channels stay aligned.
    bool write(std::span<const float> block);

    /// Returns the number of samples read, which is at most `block.size()`.
    std::size_t read(std::span<float> block);

private:
    std::vector<float> samples_;
    std::atomic<std::size_t> writeIndex_ = 0;
    std::atomic<std::size_t> readIndex_ = 0;
};

}  // namespace orbitone
