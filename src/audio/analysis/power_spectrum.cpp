#include "audio/analysis/power_spectrum.hpp"

#include <kiss_fftr.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace orbitone {

PowerSpectrum::PowerSpectrum(int sampleRate, Seconds windowDuration, Seconds fadeOutDuration)
    : window_(static_cast<std::size_t>(std::lround(windowDuration.count() * sampleRate))),
      windowed_(static_cast<std::size_t>(kiss_fftr_next_fast_size_real(static_cast<int>(window_.size())))),
      bins_(windowed_.size() / 2 + 1),
      cumulative_(bins_.size() + 1),
      binsPerHz_(static_cast<float>(windowed_.size()) / static_cast<float>(sampleRate)) {
    for (std::size_t i = 0; i < window_.size(); ++i) {
        const Seconds time =
            windowDuration * (static_cast<double>(i) + 0.5) / static_cast<double>(window_.size());
        const double rise =
            std::min(time / (windowDuration - fadeOutDuration), (windowDuration - time) / fadeOutDuration);
        window_[i] = static_cast<float>(0.5 - 0.5 * std::cos(std::numbers::pi * rise));
    }
    // Normalises the window so that the bins sum to the mean square of the signal.
    const double energy = std::inner_product(window_.begin(), window_.end(), window_.begin(), 0.0);
    const auto scale = static_cast<float>(std::sqrt(2 / (energy * static_cast<double>(windowed_.size()))));
    for (float& weight : window_) {
        weight *= scale;
    }

    const auto size = static_cast<int>(windowed_.size());
    std::size_t bytes = 0;
    kiss_fftr_alloc(size, 0, nullptr, &bytes);
    plan_.resize(bytes / sizeof(std::max_align_t) + 1);
    kiss_fftr_alloc(size, 0, plan_.data(), &bytes);
}

void PowerSpectrum::update(std::span<const float> samples) {
    std::ranges::transform(samples.last(window_.size()), window_, windowed_.begin(), std::multiplies{});
    kiss_fftr(reinterpret_cast<kiss_fftr_cfg>(plan_.data()), windowed_.data(),
              reinterpret_cast<kiss_fft_cpx*>(bins_.data()));
    std::transform_inclusive_scan(
        bins_.begin(), bins_.end(), cumulative_.begin() + 1, std::plus{},
        [](std::complex<float> bin) {
            return static_cast<double>(bin.real() * bin.real() + bin.imag() * bin.imag());
        },
        0.0);
}

double PowerSpectrum::getCumulativePower(float hz) const {
    const float position = std::min(hz * binsPerHz_ + 0.5F, static_cast<float>(bins_.size()));
    const std::size_t bin = std::min(static_cast<std::size_t>(position), bins_.size() - 1);
    return cumulative_[bin] +
           (cumulative_[bin + 1] - cumulative_[bin]) * (position - static_cast<float>(bin));
}

float PowerSpectrum::getBandPower(float lowHz, float highHz) const {
    return static_cast<float>(std::max(getCumulativePower(highHz) - getCumulativePower(lowHz), 0.0));
}

void PowerSpectrum::computeBandPowers(std::span<const float> edgesHz, std::span<float> powers) const {
    for (std::size_t band = 0; band < powers.size(); ++band) {
        powers[band] = getBandPower(edgesHz[band], edgesHz[band + 1]);
    }
}

}  // namespace orbitone
