#pragma once

#include <stdexcept>
#include <utility>

#include "core/format.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A runtime failure. The message names the cause and is shown to the user verbatim.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(std::format_string<Args...> format, Args&&... args)
        : std::runtime_error(formatText(format, std::forward<Args>(args)...)) {}
};

/// An invalid command line, preset or input file, which the user can correct.
class InputError : public Error {
public:
    using Error::Error;
};

/// Runs `action`, and prefixes the message of any InputError with `context` (a file and line, or an option).
template <typename Action>
auto withErrorContext(std::string_view context, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError("{}: {}", context, error.what());
    }
}

}  // namespace orbitone
