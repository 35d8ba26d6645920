#pragma once

#include <rapidcheck.h>
#include <string>

namespace orbitone {

/// Changes a few bytes at random, and sometimes truncates.
inline std::string corruptBytes(std::string bytes) {
    const auto generateOffset = [&] {
        return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
    };
    for (int remaining = *rc::gen::inRange(1, 5); remaining > 0; --remaining)
        bytes[generateOffset()] = *rc::gen::arbitrary<char>();
    if (generateOffset() % 4 == 0) bytes.resize(generateOffset());
    return bytes;
}

}  // namespace orbitone
