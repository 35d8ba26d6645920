#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string_view>
#include <vector>

namespace orbitone {

/// A gradient of evenly spaced colours, interpolated in Oklab. Immutable, so any thread may read it.
class Palette {
public:
    static constexpr std::size_t kMaxColours = 16;
    static constexpr std::size_t kTableSize = 256;
    using Table = std::array<glm::vec4, kTableSize>;

    Palette() = default;
    /// Parses colours such as `#ff8800 #08f`. Throws InputError.
    explicit Palette(std::string_view colours);

    /// The gradient as sRGB from 0 to 1, with its hue rotated and its chroma scaled.
    [[nodiscard]] Table buildTable(float hueDegrees, float saturation) const;

    /// `position` runs from 0 to 1.
    static glm::vec4 sampleTable(const Table& table, float position) {
        return table.at(static_cast<std::size_t>(position * (kTableSize - 1)));
    }

    bool operator==(const Palette&) const = default;

private:
    std::vector<glm::vec3> oklab_{glm::vec3(1, 0, 0)};
};

}  // namespace orbitone
