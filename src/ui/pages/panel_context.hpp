#pragma once

#include "control/command.hpp"
#include "control/state_snapshot.hpp"
#include "gpu/objects.hpp"

namespace orbitone::ui {

/// The inputs and outputs of one panel frame. Pages read `state`, and change it only through `sendCommand`.
/// Render thread only.
struct PanelContext {
    const StateSnapshot& state;
    const gl::RenderTarget& frame;  // for the preview
    std::vector<Command>& commands;
    std::string hint;  // help text of the hovered widget

    void sendCommand(Command command) const { commands.push_back(std::move(command)); }

    /// Returns the layer that the panel shows and edits.
    [[nodiscard]] const LayerStatus& getLayer() const { return state.scene.layer; }
    /// Returns the preset that edits address.
    [[nodiscard]] const Preset& getSelectedPreset() const { return *getLayer().selectedPreset; }
    [[nodiscard]] float getBaseValue(ParameterId id) const { return getLayer().baseValues[id]; }
};

}  // namespace orbitone::ui
