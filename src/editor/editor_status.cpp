#include "editor/editor_status.hpp"

namespace orbitone {

const UserPresetStatus* EditorStatus::findUserPreset(const std::string& name) const {
    const auto found = userPresets.find(name);
    return found != userPresets.end() ? &found->second : nullptr;
}

bool EditorStatus::wouldReplace(std::size_t index, const std::string& name) const {
    const UserPresetStatus* const existing = findUserPreset(name);
    return existing != nullptr && setList.at(index).savedPath != existing->path;
}

}  // namespace orbitone
