#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "window/rectangle.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The visible widgets of one panel frame, for test automation. Coordinates are framebuffer pixels from the
/// top left corner. A value type.
struct WidgetLayout {
    struct Widget {
        std::string name;  // see ui/widgets/widget_names.hpp
        Rectangle bounds;
    };

    Size canvasSize;
    glm::ivec2 pointer{};  // the last position that the panel has processed
    std::vector<Widget> widgets;
};

}  // namespace orbitone
