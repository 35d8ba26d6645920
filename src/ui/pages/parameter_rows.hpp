#pragma once

#include "ui/pages/panel_context.hpp"
#include "ui/widgets/sliders.hpp"

// Render thread only.
namespace orbitone::ui {

/// Whether a row's label includes its group: "Strength" or "Attractor 2: Strength".
enum class RowLabel { Short, Qualified };

/// Returns whether the base value differs from the default value.
bool isModified(const PanelContext& context, const Parameter& parameter);

/// Returns the base value, the modulated value and the MIDI pickup position, normalised to `range`.
SliderState makeSliderState(const PanelContext& context, const Parameter& parameter,
                            const ParameterDescriptor& range);

/// Draws a row that shows and edits a parameter of any type. `sliderRange` replaces the parameter's own range
/// and unit on its slider. The parameter's name prefixes the names of the row's widgets.
void drawParameterRow(PanelContext& context, const Parameter& parameter, RowLabel label = RowLabel::Short,
                      const std::optional<ParameterDescriptor>& sliderRange = std::nullopt);

/// Returns the `KEY=VALUE` assignments that reset one instance of `group` to its default values.
std::vector<std::string> makeResetAssignments(std::string_view group, int instanceIndex);

}  // namespace orbitone::ui
