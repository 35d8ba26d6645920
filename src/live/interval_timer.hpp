#pragma once

#include "core/time.hpp"

namespace orbitone {

/// Limits a polled task to one run per interval. Not thread-safe.
class IntervalTimer {
public:
    explicit IntervalTimer(Seconds interval, Seconds firstDeadline = {})
        : interval_(interval), deadline_(firstDeadline) {}

    /// Returns whether the deadline has passed, and if so starts the next interval at `time`.
    bool poll(Seconds time) {
        if (time < deadline_) return false;
        deadline_ = time + interval_;
        return true;
    }

private:
    Seconds interval_;
    Seconds deadline_;
};

}  // namespace orbitone
