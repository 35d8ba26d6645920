#pragma once

#include <map>
#include <set>

#include "scene/scene_state.hpp"

namespace orbitone {

/// The name of a placeholder in a take's set list. It is not a valid file name.
inline constexpr std::string_view kPlaceholderName = "/unplayed";

/// Excludes the presets of layer 0 from a take until they play. Until then an entry is a placeholder with
/// only its `morph.wait`, which determines the tick on which it starts. Not thread-safe.
class PresetFilter {
public:
    explicit PresetFilter(const SceneState& scene);

    /// The set list for the take's header.
    [[nodiscard]] const std::vector<PresetPtr>& getInitialSetList() const { return initialSetList_; }

    /// Rewrites the events of the next tick. `scene` is the state after that tick.
    void filterEvents(std::vector<SceneEvent>& events, const SceneState& scene);

private:
    /// Returns the event that makes entry `index`, which has `values`, a placeholder.
    ReplacePreset deferEntry(std::size_t index, const ParameterValues& values);

    std::size_t playingIndex_;
    std::set<std::size_t> deferredIndices_;
    std::map<float, PresetPtr> placeholders_;  // by `morph.wait`
    std::vector<PresetPtr> initialSetList_;
};

}  // namespace orbitone
