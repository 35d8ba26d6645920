#include "core/sample_ring.hpp"

#include <algorithm>

namespace orbitone {

bool SampleRing::write(std::span<const float> block) {
    if (block.size() > getFreeCapacity()) return false;
    const std::size_t start = writeIndex_ % samples_.size();
    const std::size_t countBeforeWrap = std::min(block.size(), samples_.size() - start);
    std::copy_n(block.data(), countBeforeWrap, samples_.data() + start);
    std::copy_n(block.data() + countBeforeWrap, block.size() - countBeforeWrap, samples_.data());
    writeIndex_ += block.size();
    return true;
}

std::size_t SampleRing::read(std::span<float> block) {
    const std::size_t count = std::min(block.size(), size());
    const std::size_t start = readIndex_ % samples_.size();
    const std::size_t countBeforeWrap = std::min(count, samples_.size() - start);
    std::copy_n(samples_.data() + start, countBeforeWrap, block.data());
    std::copy_n(samples_.data(), count - countBeforeWrap, block.data() + countBeforeWrap);
    readIndex_ += count;
    return count;
}

}  // namespace orbitone
