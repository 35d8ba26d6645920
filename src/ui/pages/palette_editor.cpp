#include "ui/pages/palette_editor.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "preset/colour.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"

namespace orbitone::ui {
namespace {

ImColor toImColor(glm::vec3 colour) { return {colour.r, colour.g, colour.b}; }

/// Returns whether `colours` was modified.
bool drawSwatch(std::vector<std::string>& colours, std::size_t index) {
    static glm::vec3 pickerColour;  // committed to the preset when the mouse button is released
    const std::string name = formatText("swatch{}", index + 1);
    const glm::vec3 colour = parseColour(colours[index]);
    if (drawNamedButton(name, "", {kRowHeight, 0}, toImColor(colour))) {
        pickerColour = colour;
        ImGui::OpenPopup(name.c_str());
    }
    bool isChanged = false;
    drawPopup(name.c_str(), [&] {
        ImGui::SetNextItemWidth(240);
        ImGui::ColorPicker3("##colour", &pickerColour.x,
                            ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
        isChanged = ImGui::IsItemDeactivated() && formatColour(pickerColour) != formatColour(colour);
        if (isChanged) colours[index] = formatColour(pickerColour);
        if (colours.size() > 1 && drawMenuItem("Remove colour")) {
            colours.erase(colours.begin() + static_cast<std::ptrdiff_t>(index));
            isChanged = true;
        }
    });
    return isChanged;
}

}  // namespace

void drawPalette(const Rect& bounds, const Palette& palette) {
    constexpr std::size_t kSegmentCount = 15;
    if (!ImGui::IsRectVisible(bounds.origin, bounds.getMax())) return;
    const Palette::Table table = palette.buildTable(0, 1);
    const auto getEdgeColour = [&](std::size_t edge) {
        return toImColor(table[edge * (table.size() - 1) / kSegmentCount]);
    };
    const auto getEdgeX = [&](std::size_t edge) {
        return bounds.origin.x + bounds.size.x * static_cast<float>(edge) / kSegmentCount;
    };
    for (std::size_t segment = 0; segment < kSegmentCount; ++segment) {
        getDrawList().AddRectFilledMultiColor({getEdgeX(segment), bounds.origin.y},
                                              {getEdgeX(segment + 1), bounds.getMax().y},
                                              getEdgeColour(segment), getEdgeColour(segment + 1),
                                              getEdgeColour(segment + 1), getEdgeColour(segment));
    }
}

void drawPaletteEditor(const PanelContext& context) {
    const Preset& preset = context.getSelectedPreset();
    std::vector<std::string> colours = splitTokens(preset.getText("colour.palette"));
    bool isChanged = false;
    ImGui::BeginGroup();
    drawPalette(reserveRect({getAvailableWidth(), kRowHeight}).inset(0, 6), preset.palette);
    for (std::size_t index = 0; index < colours.size(); ++index) {
        isChanged = drawSwatch(colours, index) || isChanged;
        ImGui::SameLine();
        if (getAvailableWidth() < kRowHeight) ImGui::NewLine();
    }
    if (drawButtonEnabledIf(colours.size() < Palette::kMaxColours, "+", {kRowHeight, 0})) {
        colours.push_back(colours.front());
        isChanged = true;
    }
    ImGui::EndGroup();
    if (isChanged)
        context.sendCommand(EditPreset{{formatText("colour.palette={}", joinStrings(colours, " "))}});
}

}  // namespace orbitone::ui
