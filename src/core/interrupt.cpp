#include "core/interrupt.hpp"

#include <atomic>

namespace orbitone {
namespace {

std::atomic<int> interruptSignal = 0;

}  // namespace

void setInterruptSignal(int signalNumber) { interruptSignal = signalNumber; }

int getInterruptSignal() { return interruptSignal; }

}  // namespace orbitone
