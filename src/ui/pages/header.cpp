#include <cmath>
#include <numbers>

#include "core/format.hpp"
#include "ui/pages/pages.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kHeaderHeight = 34;
constexpr std::array kPageNames{"Play", "Audio", "Edit", "Setup"};

void drawLogo(const PanelContext& context, float width) {
    const Rect bounds = reserveRect({width, kHeaderHeight});
    const ImVec2 centre(bounds.origin.x + 12, bounds.getCentre().y);
    const auto angle = static_cast<float>(2 * std::numbers::pi * context.state.signals[Signal::BarPhase]);
    getDrawList().AddCircle(centre, 9, kAccentColour, 32, 2);
    fillCircle(centre + ImVec2(std::sin(angle), -std::cos(angle)) * 9, 3.5F, kModulationColour);
    drawText({bounds.origin + ImVec2(32, 0), {120, kHeaderHeight}}, "Orbitone", {kTextColour, Font::Title});
    drawText({bounds.origin + ImVec2(140, 0), bounds.size - ImVec2(140, 0)},
             context.state.output.recordingStatus, {kErrorColour, Font::Bold, 1});
}

/// Draws right-aligned at `rightEdge`, then moves `rightEdge` left for the next indicator.
void drawStatusIndicator(ImVec2& rightEdge, std::string_view text, ImU32 colour) {
    const float width = measureTextWidth(text, Font::Small);
    drawText({rightEdge - ImVec2(width, 0), {width, kHeaderHeight}}, text,
             {kSecondaryTextColour, Font::Small});
    fillCircle(rightEdge + ImVec2(-width - 10, kHeaderHeight / 2), 4, colour);
    rightEdge.x -= width + 30;
}

void drawStatusIndicators(const PanelContext& context) {
    const Rect bounds = reserveRect({getAvailableWidth(), kHeaderHeight});
    ImVec2 rightEdge(bounds.getMax().x, bounds.origin.y);
    const Seconds frameTime = context.state.meters.getSmoothedFrameTime();
    const double frameRate = frameTime > 0s ? 1s / frameTime : 0;
    drawStatusIndicator(rightEdge, formatText("{:.0f} fps", frameRate),
                        frameRate > 50 ? kSuccessColour : kWarningColour);
    rightEdge.x = bounds.getMax().x - 76;
    const MidiPorts::Status& midi = context.state.midi.ports;
    if (context.state.osc) drawStatusIndicator(rightEdge, "OSC", kSuccessColour);
    drawStatusIndicator(rightEdge, "MIDI",
                        !midi.missingPorts.empty() ? kErrorColour
                        : midi.openPorts.empty()   ? kHoverColour
                                                   : kSuccessColour);
    const float normalizedLevel = 1 - context.state.meters.getPeakDb() / Meters::kFloorDb;
    drawStatusIndicator(rightEdge, "Audio",
                        context.state.audio.isInputLost || context.state.meters.isClipping()
                            ? kErrorColour
                            : mixColours(kHoverColour, kSuccessColour, std::sqrt(normalizedLevel)));
}

void drawTabs(Page& page) {
    const IdScope scope("tab");
    for (std::size_t index = 0; index < kPageNames.size(); ++index) {
        if (addHitArea(kPageNames[index], {76, kHeaderHeight})) page = static_cast<Page>(index);
        const bool isSelected = page == static_cast<Page>(index);
        if (isSelected || ImGui::IsItemHovered())
            fillRect(getLastItemRect().inset(0, 1), isSelected ? kControlColour : kCardColour, 8);
        drawText(getLastItemRect(), kPageNames[index],
                 {isSelected ? kTextColour : kSecondaryTextColour, Font::Bold, 0.5F});
        ImGui::SameLine(0, 4);
    }
}

}  // namespace

void drawHeader(const PanelContext& context, float sidebarWidth, Page& page) {
    drawLogo(context, sidebarWidth);
    ImGui::SameLine(0, kSpacing);
    drawTabs(page);
    drawStatusIndicators(context);
}

}  // namespace orbitone::ui
