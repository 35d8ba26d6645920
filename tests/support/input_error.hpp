#pragma once

#include <string>

#include "core/error.hpp"

namespace orbitone {

/// The message of the InputError that `action` throws, or `(accepted)`.
template <typename Action>
std::string captureInputError(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

}  // namespace orbitone
