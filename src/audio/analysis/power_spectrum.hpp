#pragma once

#include <complex>
#include <cstddef>
#include <span>
#include <vector>

#include "core/time.hpp"

namespace orbitone {

/// The power spectrum of the latest samples. The window length is in seconds, so results do not depend on the
/// sample rate, and the window is asymmetric, for low latency. Not thread-safe.
class PowerSpectrum {
public:
    PowerSpectrum(int sampleRate, Seconds windowDuration, Seconds fadeOutDuration);
    // The FFT plan points into its own storage, which a copy would share.
    PowerSpectrum(PowerSpectrum&&) = default;
    PowerSpectrum& operator=(PowerSpectrum&&) = default;

    /// Uses the last getWindowLength() values of `samples`.
    void update(std::span<const float> samples);

    /// Fills `powers` with the mean square between each pair of neighbouring `edgesHz`.
    void computeBandPowers(std::span<const float> edgesHz, std::span<float> powers) const;

    [[nodiscard]] float getBandPower(float lowHz, float highHz) const;
    [[nodiscard]] std::size_t getWindowLength() const { return window_.size(); }

private:
    [[nodiscard]] double getCumulativePower(float hz) const;

    std::vector<float> window_;
    std::vector<float> windowed_;
    std::vector<std::complex<float>> bins_;
    std::vector<double> cumulative_;
    std::vector<std::max_align_t> plan_;
    float binsPerHz_;
};

}  // namespace orbitone
