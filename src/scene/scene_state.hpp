#pragma once

#include "audio/analysis/settings.hpp"
#include "scene/layer_state.hpp"

namespace orbitone {

/// The performer's controls that apply to all layers.
struct GlobalControls {
    bool isPaused = false;
    bool isBlackout = false;  // renders as if `masterLevel` were 0
    float masterLevel = 1;    // output brightness, in [0, 1]
};

/// The playback state of a show: its particle layers and its global controls. It changes only in tick(), and
/// uses no GL. Not thread-safe; copies are independent.
class SceneState {
public:
    /// Creates a scene with one layer. `setList` is its playlist of presets, and must not be empty.
    /// `firstPresetParticleCount` overrides the particle count of `setList[0]`.
    SceneState(const std::vector<PresetPtr>& setList, std::uint32_t seed,
               std::optional<int> firstPresetParticleCount = std::nullopt);

    /// Adds a layer on top, with a seed derived from that of layer 0. Call it before the first tick.
    void addLayer(const std::vector<PresetPtr>& setList);

    /// Applies the events in order, then advances every layer. An event for a missing layer is ignored.
    void tick(const TickInput& input);

    /// In compositing order: layer 0 is at the bottom.
    [[nodiscard]] std::span<const LayerState> getLayers() const { return layers_; }
    [[nodiscard]] const LayerState& getLayer(LayerId layerId = 0) const { return layers_.at(layerId); }
    [[nodiscard]] const GlobalControls& getGlobalControls() const { return controls_; }
    /// The audio analysis settings, from the `audio.*` parameters of layer 0.
    [[nodiscard]] AnalysisSettings getAnalysisSettings() const;

    /// Serialises all state that later ticks depend on, except the set lists and the seed. The archives are
    /// in take/snapshot_codec.cpp. Any new member that persists between ticks, here or in a member's class,
    /// must be added to its `serialize`.
    template <typename Archive>
    void serialize(Archive& archive) {
        archive.visit(controls_.isPaused, controls_.isBlackout);
        archive.visitNumber(controls_.masterLevel, 0.0F, 1.0F);
        archive.visit(previousBeatPhase_, previousBarPhase_);
        archive.visitArray(layers_, [&](LayerState& layer) { layer.serialize(archive); });
    }

private:
    /// Applies a pause, blackout, master level or global parameter event. Returns false for any other.
    bool applyGlobalEvent(const SceneEvent& event);

    std::vector<LayerState> layers_;
    GlobalControls controls_;
    // The phases at the previous tick. A wraparound marks the start of a beat or a bar.
    double previousBeatPhase_ = 0;
    double previousBarPhase_ = 0;
};

}  // namespace orbitone
