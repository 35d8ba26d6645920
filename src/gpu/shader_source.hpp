#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/embedded.hpp"

namespace orbitone {

std::span<const EmbeddedFile> getShaderFiles();

namespace gl {

/// Returns the workarounds' macros, `preamble` and a file under shaders/, with each `#include` expanded at
/// most once. In a driver's log, the source string number is the file's index in getShaderFiles(). Use it on
/// the GL thread only.
std::string loadShaderSource(std::string_view path, std::string_view preamble = "");

}  // namespace gl
}  // namespace orbitone
