#include "ui/widgets/drawing.hpp"

namespace orbitone::ui {

void fillRect(const Rect& bounds, ImU32 colour, float rounding) {
    if (bounds.size.x > 0 && bounds.size.y > 0)
        getDrawList().AddRectFilled(bounds.origin, bounds.getMax(), applyStyleAlpha(colour), rounding);
}

void strokeRect(const Rect& bounds, ImU32 colour, float thickness, float rounding) {
    getDrawList().AddRect(bounds.origin, bounds.getMax(), colour, rounding, ImDrawFlags{}, thickness);
}

void fillCircle(ImVec2 centre, float radius, ImU32 colour) {
    getDrawList().AddCircleFilled(centre, radius, applyStyleAlpha(colour), 24);
}

void drawTexture(const Rect& bounds, unsigned texture, ImU32 tint, float rounding) {
    getDrawList().AddImageRounded(toTextureId(texture), bounds.origin, bounds.getMax(), {0, 1}, {1, 0}, tint,
                                  rounding);
}

}  // namespace orbitone::ui
