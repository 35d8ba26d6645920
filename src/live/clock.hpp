#pragma once

#include "core/stopwatch.hpp"

namespace orbitone {

/// The live loop's time source, which tests replace. Not thread-safe.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    /// Monotonic, from an arbitrary epoch.
    [[nodiscard]] virtual Seconds getTime() const = 0;
    /// Returns immediately if `time` has passed.
    virtual void sleepUntil(Seconds time) = 0;
};

class SteadyClock final : public Clock {
public:
    [[nodiscard]] Seconds getTime() const override { return stopwatch_.getElapsed(); }
    void sleepUntil(Seconds time) override { sleepFor(time - getTime()); }

private:
    Stopwatch stopwatch_;
};

}  // namespace orbitone
