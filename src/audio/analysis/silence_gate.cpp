#include "audio/analysis/silence_gate.hpp"

#include <algorithm>
#include <numeric>

#include "audio/analysis/units.hpp"

namespace orbitone {
namespace {

constexpr std::array<float, 5> kEdgesHz{25, 300, 1200, 5000, 16000};
// Noise power varies more in a narrow band, so narrow bands have higher thresholds.
constexpr std::array<float, 4> kChangeDb{11, 6, 3.5F, 3};
constexpr float kMinLevelDb = -60;
constexpr float kMinChangeLevelDb = -72;
constexpr float kMaxIdleDb = -33;
constexpr int kSmoothingHops = 10;

}  // namespace

SilenceGate::SilenceGate()
    : negatedFloors_(kGateBandCount, SlidingMaximum(kHopsPerSecond, kSilenceDb)),
      warmupHops_(3 * kSmoothingHops) {}

void SilenceGate::update(const PowerSpectrum& spectrum, float gainDb) {
    std::array<float, kGateBandCount> currentPowers{};
    spectrum.computeBandPowers(kEdgesHz, currentPowers);
    warmupHops_ = std::max(warmupHops_ - 1, 0);
    bool hasChanged = false;
    for (std::size_t band = 0; band < kGateBandCount; ++band) {
        smoothOnePole(powers_[band], currentPowers[band], kSmoothingHops);
        if (warmupHops_ == 0) {
            const float db = powerToDb(powers_[band]);
            const float floor = -negatedFloors_[band].push(-db);
            hasChanged = hasChanged || (db > floor + kChangeDb[band] && db + gainDb > kMinChangeLevelDb);
        }
    }
    const float db = powerToDb(std::accumulate(powers_.begin(), powers_.end(), 0.0F)) + gainDb;
    const auto updateHold = [](int& remainingHops, bool isTriggered, int holdHops) {
        remainingHops = isTriggered ? holdHops : std::max(remainingHops - 1, 0);
    };
    updateHold(levelHoldHops_, db > kMinLevelDb, kHopsPerSecond / 2);
    updateHold(activityHoldHops_, hasChanged || db > kMaxIdleDb, 3 * kHopsPerSecond / 2);
    updateHold(changeHoldHops_, hasChanged, kHopsPerSecond);
}

}  // namespace orbitone
