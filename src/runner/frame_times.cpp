#include "runner/frame_times.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {
namespace {

constexpr Seconds kFirstBinLimit = 10us;
constexpr double kBinRatio = 1.01;

}  // namespace

void FrameTimes::addFrame(Seconds frameTime) {
    const double bin = std::ceil(std::log(std::max(frameTime / kFirstBinLimit, 1.0)) / std::log(kBinRatio));
    ++histogram_[std::min(static_cast<std::size_t>(bin), histogram_.size() - 1)];
    ++count_;
    total_ += frameTime;
    max_ = std::max(max_, frameTime);
}

Seconds FrameTimes::getQuantile(double fraction) const {
    std::int64_t cumulativeCount = 0;
    for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
        cumulativeCount += histogram_[bin];
        if (static_cast<double>(cumulativeCount) >= fraction * static_cast<double>(count_))
            return std::min(kFirstBinLimit * std::pow(kBinRatio, bin), max_);
    }
    return max_;
}

}  // namespace orbitone
