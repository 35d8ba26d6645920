#pragma once

#include <optional>

#include "platform/output_lock.hpp"
#include "video/output/png_sequence.hpp"

namespace orbitone {

/// An exclusive lock on an output file or frame range. New output is written in place. A replacement is
/// staged at a partial path, and the old output remains until commit(). Not thread-safe.
class OutputReservation {
public:
    /// Both throw InputError if another writer is active, or if output exists and `overwrite` is false.
    OutputReservation(const std::filesystem::path& file, bool overwrite);
    OutputReservation(const PngSequence& sequence, bool overwrite);
    /// Removes uncommitted output if it is empty, and otherwise reports where it is staged.
    ~OutputReservation();

    /// Prepares to write from the start, and returns the path to write to.
    const std::filesystem::path& begin();
    /// Prepares to continue the output at the partial path if `isStaged`, or else in place.
    const std::filesystem::path& resume(bool isStaged);

    /// Renames staged output to its final path. Call it once the output is complete.
    void commit();

private:
    enum class State { Reserved, Writing, Committed };

    [[nodiscard]] const std::filesystem::path& getWritePath() const;

    std::filesystem::path path_;
    std::filesystem::path partialPath_;
    std::optional<PngSequence> sequence_;
    std::optional<OutputLock> lock_;  // empty for a device or a named pipe, which is written directly
    bool isStaged_ = false;
    State state_ = State::Reserved;
};

}  // namespace orbitone
