#include "ui/widgets/sliders.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include "core/format.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"

namespace orbitone::ui {
namespace {

constexpr float kFineDragFactor = 0.1F;

/// Accumulates the drag separately from the displayed value, which is quantised and lags by one tick.
std::optional<float> updateDrag(float start, float delta) {
    if (!ImGui::IsItemActive()) return std::nullopt;
    float& normalizedValue = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetItemID());
    if (ImGui::IsItemActivated()) return normalizedValue = start;
    if (delta == 0) return std::nullopt;
    normalizedValue += delta * (ImGui::GetIO().KeyShift ? kFineDragFactor : 1);
    return std::clamp(normalizedValue, 0.0F, 1.0F);
}

}  // namespace

std::optional<float> drawSlider(std::string_view name, const SliderState& state, float width) {
    addHitArea(name, {width, 0});
    const Rect track = getLastItemRect().inset(7, kRowHeight / 2 - 2);
    const auto getPoint = [&](float normalizedValue) {
        return ImVec2(track.origin.x + normalizedValue * track.size.x, track.getCentre().y);
    };
    const auto drawSpan = [&](float from, float to, ImU32 colour) {
        fillRect({getPoint(std::min(from, to)) - ImVec2(0, 2), {std::abs(to - from) * track.size.x, 4}},
                 colour, 2);
    };
    drawSpan(0, 1, kHoverColour);
    drawSpan(state.origin, state.value, kAccentColour);
    if (state.modulated) drawSpan(state.value, *state.modulated, kModulationColour);
    if (state.pickup) fillRect({getPoint(*state.pickup) - ImVec2(1, 8), {2, 16}}, kWarningColour, 0);
    fillCircle(getPoint(state.value), ImGui::IsItemHovered() || ImGui::IsItemActive() ? 7 : 6, kTextColour);
    if (state.modulated) fillCircle(getPoint(*state.modulated), 3.5F, kModulationColour);

    // A press on the handle starts a relative drag. A press elsewhere first moves the handle to the pointer.
    const ImGuiIO& io = ImGui::GetIO();
    const bool isOnHandle = std::abs(io.MousePos.x - getPoint(state.value).x) <= 7;
    const float pointerValue = std::clamp((io.MousePos.x - track.origin.x) / track.size.x, 0.0F, 1.0F);
    const std::optional<float> normalizedValue =
        updateDrag(isOnHandle ? state.value : pointerValue, io.MouseDelta.x / track.size.x);
    return normalizedValue != state.value ? normalizedValue : std::nullopt;
}

std::optional<float> drawKnob(std::string_view name, const SliderState& state, std::string_view label,
                              ImVec2 size, ImU32 colour) {
    constexpr float kLabelHeight = 22;
    constexpr float kFullRangeDragDistance = 200;
    addHitArea(name, size);
    const Rect bounds = getLastItemRect();
    const float radius = std::min(size.x, size.y - kLabelHeight) / 2 - 5;
    const ImVec2 centre(bounds.getCentre().x, bounds.origin.y + radius + 7);
    const auto getAngle = [](float normalizedValue) {
        return std::numbers::pi_v<float> * (0.75F + 1.5F * normalizedValue);
    };
    const auto getPoint = [&](float normalizedValue) {
        return centre +
               ImVec2(std::cos(getAngle(normalizedValue)), std::sin(getAngle(normalizedValue))) * radius;
    };
    const auto drawArc = [&](float from, float to, ImU32 arcColour) {
        getDrawList().PathArcTo(centre, radius, getAngle(std::min(from, to)), getAngle(std::max(from, to)),
                                40);
        getDrawList().PathStroke(applyStyleAlpha(arcColour), ImDrawFlags{}, 5.0F);
    };
    fillCircle(centre, radius - 8,
               ImGui::IsItemHovered() || ImGui::IsItemActive() ? kHoverColour : kControlColour);
    drawArc(0, 1, kHoverColour);
    if (state.value != state.origin) drawArc(state.origin, state.value, colour);
    if (state.pickup) fillCircle(getPoint(*state.pickup), 4, kWarningColour);
    fillCircle(getPoint(state.value), 5.5F, kTextColour);
    if (state.modulated) fillCircle(getPoint(*state.modulated), 3.5F, kModulationColour);
    drawText({centre - ImVec2(radius, radius), ImVec2(radius, radius) * 2},
             formatText("{:.0f}", 100 * state.value), {kTextColour, Font::Small, 0.5F});
    drawText({{bounds.origin.x, bounds.getMax().y - kLabelHeight}, {size.x, kLabelHeight}}, label,
             {kTextColour, Font::Body, 0.5F});

    const ImVec2 mouseDelta = ImGui::GetIO().MouseDelta;
    const std::optional<float> normalizedValue =
        updateDrag(state.value, (mouseDelta.x - mouseDelta.y) / kFullRangeDragDistance);
    return normalizedValue != state.value ? normalizedValue : std::nullopt;
}

}  // namespace orbitone::ui
