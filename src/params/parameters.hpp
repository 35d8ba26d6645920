#pragma once

// The parameter API for other modules: the registry, value sets and their text form.

#include <algorithm>
#include <optional>

#include "params/registry.hpp"    // IWYU pragma: export
#include "params/value_text.hpp"  // IWYU pragma: export
#include "params/values.hpp"      // IWYU pragma: export
