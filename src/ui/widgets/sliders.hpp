#pragma once

#include <optional>
#include <string_view>
#include "ui/widgets/theme.hpp"

// Continuous controls. Each returns the new normalised value during a drag. Shift reduces the sensitivity.
// Render thread only.
namespace orbitone::ui {

/// The markers of a slider or knob, normalised to [0, 1].
struct SliderState {
    float value = 0;
    float origin = 0;  // where the filled part starts
    std::optional<float> modulated;
    std::optional<float> pickup;  // a MIDI control that is awaiting pickup (soft takeover)
};

std::optional<float> drawSlider(std::string_view name, const SliderState& state, float width);
/// The readout is `state.value` as a percentage.
std::optional<float> drawKnob(std::string_view name, const SliderState& state, std::string_view label,
                              ImVec2 size, ImU32 colour);

}  // namespace orbitone::ui
