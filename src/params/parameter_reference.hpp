#pragma once

#include <string>

namespace orbitone {

/// Generates docs/parameters.md. Thread-safe.
std::string generateParameterReference();

}  // namespace orbitone
