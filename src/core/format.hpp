#pragma once

#include <format>
#include <string>
#include <string_view>

namespace orbitone {

/// `std::vformat`, compiled once: inlining it adds seconds to each translation unit.
std::string formatArguments(std::string_view format, std::format_args arguments);

/// `std::format` through formatArguments(). Thread-safe.
template <typename... Args>
std::string formatText(std::format_string<Args...> format, Args&&... args) {
    return formatArguments(format.get(), std::make_format_args(args...));
}

}  // namespace orbitone
