#pragma once

#include <utility>

#include "core/time.hpp"

namespace orbitone {

/// Measures elapsed time on the steady clock. Not thread-safe.
class Stopwatch {
public:
    [[nodiscard]] Seconds getElapsed() const { return Clock::now() - start_; }

    /// Returns the elapsed time and restarts from zero.
    Seconds lap() {
        const Clock::time_point previousStart = std::exchange(start_, Clock::now());
        return start_ - previousStart;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace orbitone
