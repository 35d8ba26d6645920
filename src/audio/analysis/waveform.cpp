#include "audio/analysis/waveform.hpp"

#include <algorithm>
#include <numeric>

namespace orbitone {

std::array<float, kWaveformPointCount> extractWaveform(std::span<const float> samples, float gain) {
    const std::size_t windowLength = samples.size() / 4;
    const std::size_t slopeRadius = windowLength / 8;
    const auto sumSamples = [&](std::size_t from, std::size_t count) {
        const auto part = samples.subspan(from, count);
        return std::reduce(part.begin(), part.end());
    };

    const std::size_t lastStart = samples.size() - windowLength - 1;
    const std::size_t firstStart = lastStart - windowLength - slopeRadius;
    std::size_t start = lastStart;
    float maxSlope = 0;
    float slope = sumSamples(firstStart, slopeRadius) - sumSamples(firstStart - slopeRadius, slopeRadius);
    for (std::size_t i = firstStart; i < lastStart; ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0 && (start == lastStart || slope > maxSlope)) {
            maxSlope = slope;
            start = i;
        }
        slope += samples[i + slopeRadius] - 2 * samples[i] + samples[i - slopeRadius];
    }

    std::array<float, kWaveformPointCount> points{};
    const std::size_t width = std::max<std::size_t>(windowLength / kWaveformPointCount, 1);
    for (std::size_t point = 0; point < kWaveformPointCount; ++point) {
        const float mean =
            sumSamples(start + point * windowLength / kWaveformPointCount, width) / static_cast<float>(width);
        points[point] = std::clamp(mean * gain, -1.0F, 1.0F);
    }
    return points;
}

}  // namespace orbitone
