#include <cmath>

#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/pages/palette_editor.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kMinTileWidth = 118;
constexpr float kTileCaptionHeight = 24;

struct PresetTile {
    const std::string& name;
    const SetListEntryStatus* entry = nullptr;  // null for a preset that is only in the library
    std::size_t index = 0;                      // of `entry` in the set list
};

void drawThumbnail(const Rect& bounds, const PresetTile& tile, const Thumbnails& thumbnails) {
    constexpr ImU32 kLibraryTint = IM_COL32(130, 130, 130, 255);
    if (const GLuint texture = thumbnails.findTexture(tile.name))
        return drawTexture(bounds, texture, tile.entry != nullptr ? IM_COL32_WHITE : kLibraryTint);
    fillRect(bounds, kBackgroundColour);
    if (tile.entry != nullptr)
        drawPalette(bounds.inset(14, bounds.size.y / 2 - 4), tile.entry->preset->palette);
}

void drawBadge(const Rect& thumbnail, std::string_view text, ImU32 colour) {
    const ImVec2 size(measureTextWidth(text, Font::Small) + 12, 18);
    const Rect badge{{thumbnail.origin.x + 5, thumbnail.getMax().y - size.y - 5}, size};
    fillRect(badge, colour, 4);
    drawText(badge, text, {kBackgroundColour, Font::Small, 0.5F});
}

void drawTileCaption(const Rect& bounds, const PresetTile& tile, bool isPlaying) {
    const std::string number = tile.entry != nullptr ? std::to_string(tile.index + 1) : "+";
    const ImVec2 indent(measureTextWidth(number, Font::Small) + 8, 0);
    const ImU32 idleColour = tile.entry != nullptr ? kTextColour : kSecondaryTextColour;
    drawText(bounds.inset(2, 0), number, {kSecondaryTextColour, Font::Small});
    drawText({bounds.origin + indent, bounds.size - indent}, tile.name,
             {isPlaying ? kAccentColour : idleColour, Font::Small});
}

void drawPresetTile(PanelContext& context, const Thumbnails& thumbnails, const PresetTile& tile,
                    float width) {
    const ControlEndpoint endpoint =
        findControlEndpoint(std::string(kPresetEndpointPrefix) + tile.name).value();
    const bool isInSetList = tile.entry != nullptr;
    const bool isPlaying = isInSetList && tile.index == context.getLayer().playingIndex;
    const float height = std::round(width * 9 / 16);
    if (getAvailableWidth() < width - 1) ImGui::NewLine();
    if (addHitArea(endpoint.name, {width, height + kTileCaptionHeight}))
        context.sendCommand(isInSetList ? Command(SelectPreset{tile.index}) : PlayPreset{tile.name});

    const Rect thumbnail{getLastItemRect().origin, {width, height}};
    drawThumbnail(thumbnail, tile, thumbnails);
    if (isPlaying || ImGui::IsItemHovered())
        strokeRect(thumbnail.inset(1, 1), isPlaying ? kAccentColour : kSecondaryTextColour, 2);
    if (isInSetList && tile.entry->isEdited)
        fillCircle({thumbnail.getMax().x - 11, thumbnail.origin.y + 11}, 4, kWarningColour);
    drawTileCaption({thumbnail.origin + ImVec2(0, height), {width, kTileCaptionHeight}}, tile, isPlaying);

    const UserPresetStatus* const userPreset = context.state.editor.findUserPreset(tile.name);
    const bool replacesFactory = userPreset != nullptr && userPreset->replacesFactory;
    const std::string libraryError = userPreset != nullptr ? userPreset->error : "";
    const std::string& error = isInSetList ? tile.entry->error : libraryError;
    if (!error.empty()) {
        drawBadge(thumbnail, "Load error", kErrorColour);
        setHint(context, error);
    } else if (replacesFactory) {
        drawBadge(thumbnail, "Custom", kTextColour);
    }
    setHint(context, isInSetList ? tile.entry->preset->description : "Add to the set list and play");
    addMidiLearnMenu(context, endpoint, [&] {
        if (replacesFactory && drawMenuItem("Restore the factory preset"))
            context.sendCommand(RestoreFactoryPreset{tile.name});
    });
    ImGui::SameLine();
}

}  // namespace

void drawPresetGrid(PanelContext& context, const Thumbnails& thumbnails) {
    const int columnCount = std::max(static_cast<int>(getAvailableWidth() / (kMinTileWidth + 8)), 1);
    const float width = std::floor(computeColumnWidth(columnCount));
    const std::vector<SetListEntryStatus>& setList = context.state.editor.setList;
    for (std::size_t index = 0; index < setList.size(); ++index) {
        const IdScope scope(index);  // a preset may be listed twice
        drawPresetTile(context, thumbnails, {setList[index].preset->name, &setList[index], index}, width);
    }
    for (const std::string& name : context.state.editor.libraryNames) {
        if (std::ranges::none_of(setList,
                                 [&](const SetListEntryStatus& entry) { return entry.preset->name == name; }))
            drawPresetTile(context, thumbnails, {name}, width);
    }
}

}  // namespace orbitone::ui
