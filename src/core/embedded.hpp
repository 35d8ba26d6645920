#pragma once

#include <span>
#include <string_view>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A file compiled into the binary by cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

}  // namespace orbitone
