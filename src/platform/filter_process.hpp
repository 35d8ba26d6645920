#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace orbitone {

struct ProcessLimits {
    std::chrono::seconds maxCpuTime{};
    std::size_t maxMemoryBytes = 0;
    std::size_t maxOutputBytes = 0;
};

/// Runs `arguments` with `input` on its standard input, and returns its standard output. Throws InputError if
/// it cannot start, exceeds `limits`, or fails; the message is then the start of its standard error.
/// Thread-safe.
std::string runFilterProcess(const std::vector<std::string>& arguments, std::string_view input,
                             const ProcessLimits& limits);

}  // namespace orbitone
