#pragma once

#include "preset/preset_diff.hpp"

namespace orbitone {

/// One edit: `KEY=VALUE` assignments that apply together or not at all.
using Assignments = std::vector<std::string>;

/// Skips a malformed assignment, which is reported when the edit is applied. Thread-safe.
ParameterSet findAssignedParameters(const Assignments& assignments);

/// Consecutive edits of one preset, which cost a single parse. Not thread-safe.
class EditBatch {
public:
    /// More than one, so that an invalid edit does not displace the last valid one.
    static constexpr std::size_t kMaxEditsPerKeySet = 8;

    struct Result {
        PresetPtr preset;
        ParameterSet assignedIds;  // by the valid edits
    };

    /// Drops the oldest edit of the same keys beyond kMaxEditsPerKeySet.
    void add(Assignments edit);
    [[nodiscard]] const std::vector<Assignments>& getEdits() const { return edits_; }

    /// Applies the edits together, so that they may depend on each other, or else each valid one in turn.
    /// Logs an invalid edit. Blocks on I/O.
    [[nodiscard]] Result applyTo(PresetPtr preset) const;

private:
    std::vector<Assignments> edits_;
};

}  // namespace orbitone
