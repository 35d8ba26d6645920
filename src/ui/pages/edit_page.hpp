#pragma once

#include "ui/pages/save_dialog.hpp"

namespace orbitone::ui {

/// Edits every parameter of the active preset. The layout is generated from the descriptors. Render thread
/// only.
class EditPage {
public:
    void draw(PanelContext& context);

private:
    void drawToolbar(PanelContext& context);
    void drawGroupList(const PanelContext& context);
    void drawInstanceSelector(PanelContext& context);
    void drawGroupRows(PanelContext& context);
    void drawSearchResults(PanelContext& context) const;

    std::string selectedGroup_ = "motion";
    int selectedInstance_ = 0;
    std::string searchQuery_;
    SaveDialog saveDialog_;
};

}  // namespace orbitone::ui
