#pragma once

#include <imgui.h>

// 2D geometry in panel units. Value types and pure functions.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone::ui {

inline ImVec2 operator+(ImVec2 left, ImVec2 right) { return {left.x + right.x, left.y + right.y}; }
inline ImVec2 operator-(ImVec2 left, ImVec2 right) { return {left.x - right.x, left.y - right.y}; }
inline ImVec2 operator*(ImVec2 vector, float factor) { return {vector.x * factor, vector.y * factor}; }

struct Rect {
    ImVec2 origin;
    ImVec2 size;

    [[nodiscard]] ImVec2 getMax() const { return origin + size; }
    [[nodiscard]] ImVec2 getCentre() const { return origin + size * 0.5F; }
    [[nodiscard]] Rect inset(float x, float y) const {
        return {origin + ImVec2(x, y), size - ImVec2(x, y) * 2};
    }
};

}  // namespace orbitone::ui
