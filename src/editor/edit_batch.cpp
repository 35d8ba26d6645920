#include "editor/edit_batch.hpp"

#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/log.hpp"
#include "preset/preset_parser.hpp"

namespace orbitone {

ParameterSet findAssignedParameters(const Assignments& assignments) {
    ParameterSet ids;
    for (const std::string& assignment : assignments) {
        try {
            ids.insert(findAssignedParameter(assignment).id);
        } catch (const InputError&) {
            continue;
        }
    }
    return ids;
}

void EditBatch::add(Assignments edit) {
    const auto getKey = [](std::string_view assignment) {
        return assignment.substr(0, assignment.find('='));
    };
    const auto hasSameKeys = [&](const Assignments& other) {
        return std::ranges::equal(edit, other, {}, getKey, getKey);
    };
    if (std::cmp_equal(std::ranges::count_if(edits_, hasSameKeys), kMaxEditsPerKeySet))
        edits_.erase(std::ranges::find_if(edits_, hasSameKeys));
    edits_.push_back(std::move(edit));
}

EditBatch::Result EditBatch::applyTo(PresetPtr preset) const {
    Result result{std::move(preset)};
    std::string lastError;
    const auto tryApply = [&](const Assignments& assignments) {
        try {
            result.preset = applyPresetEdits(*result.preset, result.preset->values, assignments);
            result.assignedIds.merge(findAssignedParameters(assignments));
            return true;
        } catch (const InputError& error) {
            lastError = error.what();
            return false;
        }
    };
    if (tryApply(edits_ | std::views::join | std::ranges::to<Assignments>())) return result;
    if (edits_.size() > 1) std::ranges::for_each(edits_, tryApply);
    logMessage("not changed: {}", lastError);
    return result;
}

}  // namespace orbitone
