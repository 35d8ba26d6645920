#pragma once

#include <chrono>
#include <stop_token>

namespace orbitone {

using namespace std::chrono_literals;

/// A duration, or a time measured from an epoch that its user states.
using Seconds = std::chrono::duration<double>;

/// Blocks for `duration`, or until a stop is requested. Returns false if one has been. Thread-safe.
bool sleepFor(Seconds duration, const std::stop_token& stopToken = {});

}  // namespace orbitone
