#pragma once

#include "ui/pages/panel_context.hpp"

namespace orbitone::ui {

/// Asks for a preset name, and emits SavePresetAs. Render thread only.
class SaveDialog {
public:
    /// Call in the same ImGui ID scope as `draw`.
    void open(std::string initialName);
    void draw(const PanelContext& context);

private:
    void drawContents(const PanelContext& context);

    std::string name_;
};

}  // namespace orbitone::ui
