#include "take/preset_filter.hpp"

namespace orbitone {

PresetFilter::PresetFilter(const SceneState& scene) : playingIndex_(scene.getLayer().getPresetIndex()) {
    for (const SetListEntry& entry : scene.getLayer().getEntries()) {
        const std::size_t index = initialSetList_.size();
        initialSetList_.push_back(index == playingIndex_ ? entry.getPreset()
                                                         : deferEntry(index, entry.getBaseValues()).preset);
    }
}

ReplacePreset PresetFilter::deferEntry(std::size_t index, const ParameterValues& values) {
    deferredIndices_.insert(index);
    PresetPtr& placeholder = placeholders_[values["morph.wait"]];
    if (!placeholder) {
        Preset preset{.name = std::string(kPlaceholderName)};
        preset.values["morph.wait"] = values["morph.wait"];
        placeholder = std::make_shared<Preset>(std::move(preset));
    }
    return {index, placeholder};
}

void PresetFilter::filterEvents(std::vector<SceneEvent>& events, const SceneState& scene) {
    for (SceneEvent& event : events) {
        if (event.layerId != 0) continue;
        if (const auto* replace = std::get_if<ReplacePreset>(&event);
            replace != nullptr && replace->index != playingIndex_) {
            event = deferEntry(replace->index, replace->preset->values);
        } else if (const auto* restore = std::get_if<RestoreEntry>(&event);
                   restore != nullptr && restore->index != playingIndex_) {
            event = deferEntry(restore->index, restore->entry->getBaseValues());
        }
    }
    // The scene applies all of a tick's events before it starts a preset, so appending is sufficient.
    const LayerState& layer = scene.getLayer();
    playingIndex_ = layer.getPresetIndex();
    const std::size_t selectedIndex = layer.getSelectedIndex();
    const SetListEntry& selected = layer.getEntries()[selectedIndex];
    if (!deferredIndices_.contains(selectedIndex)) return;
    if (selectedIndex == playingIndex_) {
        deferredIndices_.erase(selectedIndex);
        events.emplace_back(RestoreEntry{selectedIndex, std::make_shared<SetListEntry>(selected)});
    } else if (!events.empty()) {
        // An edit of the cued entry may have changed its `morph.wait`.
        events.emplace_back(deferEntry(selectedIndex, selected.getBaseValues()));
    }
}

}  // namespace orbitone
