#pragma once

#include <cstdint>

#include "params/parameters.hpp"

namespace orbitone {

/// Schedules particle spawns from the `emit.*` parameters. Indices are assigned round-robin, so each spawn
/// reuses the oldest particle. Not thread-safe.
class EmissionScheduler {
public:
    /// The particle indices [first, first + count), modulo the particle count.
    struct SpawnRange {
        int first = 0;
        int count = 0;
    };

    void tick(const ParameterValues& values, double stepSeconds);
    void restart() { cycleSeconds_ = 0; }

    [[nodiscard]] bool isEmitting() const { return isEmitting_; }
    /// The particles that spawn in the current tick.
    [[nodiscard]] SpawnRange getSpawnRange(int particleCount) const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive.visit(cycleSeconds_, isEmitting_);
        for (SpawnTotal* const total : {&previousTotal_, &currentTotal_}) {
            archive.visitNumber(total->rateCount, 0.0, 1e18);
            archive.visitNumber(total->burstFraction, 0.0, 1e10);
        }
    }

private:
    struct SpawnTotal {
        double rateCount = 0;
        double burstFraction = 0;  // as a multiple of the particle count

        [[nodiscard]] std::int64_t getCount(int particleCount) const {
            return static_cast<std::int64_t>(rateCount + burstFraction * particleCount + 1e-6);
        }
    };

    double cycleSeconds_ = 0;
    bool isEmitting_ = true;
    SpawnTotal previousTotal_;
    SpawnTotal currentTotal_;
};

}  // namespace orbitone
