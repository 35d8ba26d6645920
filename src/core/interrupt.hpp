#pragma once

#include "core/error.hpp"

// The process-wide stop request, which platform/signals.hpp sets. Every function is thread-safe.
namespace orbitone {

/// Thrown when an interrupt signal cancels an operation.
class InterruptedError : public Error {
public:
    using Error::Error;
};

/// Async-signal-safe.
void setInterruptSignal(int signalNumber);

/// The number of the signal that requested a stop, or 0. Async-signal-safe.
int getInterruptSignal();

inline void throwIfInterrupted() {
    if (getInterruptSignal() != 0) throw InterruptedError("interrupted");
}

}  // namespace orbitone
