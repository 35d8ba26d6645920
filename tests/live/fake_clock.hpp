#pragma once

#include <algorithm>

#include "live/clock.hpp"

namespace orbitone {

/// Advances only when told to. It starts far from 0, since a Clock's epoch is arbitrary.
class FakeClock final : public Clock {
public:
    [[nodiscard]] Seconds getTime() const override { return time_; }
    void sleepUntil(Seconds time) override { time_ = std::max(time_, time); }
    void advance(Seconds duration) { time_ += duration; }

private:
    Seconds time_{1000};
};

}  // namespace orbitone
