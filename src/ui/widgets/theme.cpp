#include "ui/widgets/theme.hpp"

#include <imgui_internal.h>

#include "core/embedded.hpp"

namespace orbitone {

std::span<const EmbeddedFile> getFontFiles();

namespace ui {
namespace {

struct FontFace {
    std::size_t fileIndex;  // regular or semi-bold
    float size;
};

constexpr FontFace kFontFaces[] = {{0, 17}, {0, 15}, {1, 17}, {1, 22}, {1, 40}};
// Latin, Greek and Cyrillic, punctuation, and arrows.
constexpr ImWchar kTextGlyphRanges[] = {0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x203A, 0x2190, 0x2193, 0};
constexpr ImWchar kNumericGlyphRanges[] = {0x20, 0x39, 0};

}  // namespace

ImFont* getFont(Font font) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]; }

float getFontHeight(Font font) { return kFontFaces[static_cast<int>(font)].size; }

ImU32 mixColours(ImU32 from, ImU32 to, float fraction) {
    return ImColor(ImLerp(ImColor(from).Value, ImColor(to).Value, fraction));
}

void applyTheme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {kSpacing, kSpacing};
    style.FramePadding = {10, (kRowHeight - kFontFaces[0].size) / 2};
    style.ItemSpacing = {8, 6};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowRounding = style.ChildRounding = style.PopupRounding = 10;
    style.FrameRounding = style.GrabRounding = kCornerRadius;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.35F;
    constexpr std::pair<ImGuiCol, ImU32> kColours[] = {{ImGuiCol_Text, kTextColour},
                                                       {ImGuiCol_TextDisabled, kSecondaryTextColour},
                                                       {ImGuiCol_WindowBg, kCardColour},
                                                       {ImGuiCol_PopupBg, IM_COL32(28, 31, 41, 255)},
                                                       {ImGuiCol_Border, kHoverColour},
                                                       {ImGuiCol_Separator, kControlColour},
                                                       {ImGuiCol_FrameBg, kBackgroundColour},
                                                       {ImGuiCol_FrameBgHovered, kBackgroundColour},
                                                       {ImGuiCol_FrameBgActive, kBackgroundColour},
                                                       {ImGuiCol_ScrollbarBg, 0},
                                                       {ImGuiCol_ScrollbarGrab, kHoverColour},
                                                       {ImGuiCol_ScrollbarGrabHovered, kSecondaryTextColour},
                                                       {ImGuiCol_ScrollbarGrabActive, kSecondaryTextColour},
                                                       {ImGuiCol_ModalWindowDimBg, IM_COL32(0, 0, 0, 120)}};
    for (const auto& [name, colour] : kColours) style.Colors[name] = ImColor(colour);
}

void loadFonts(float scale) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    for (const FontFace& face : kFontFaces) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = scale < 1.5F ? 2 : 1;
        const std::string_view fontData = getFontFiles()[face.fileIndex].text;
        const bool isNumeric = &face == &kFontFaces[static_cast<int>(Font::Numeric)];
        io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(fontData.data()), static_cast<int>(fontData.size()),
                                       face.size * (kHasScalableFonts ? 1 : scale), &config,
                                       isNumeric ? kNumericGlyphRanges : kTextGlyphRanges);
    }
    uploadFonts(scale);
}

}  // namespace ui
}  // namespace orbitone
