#pragma once

#include <functional>

#include "control/coalescing_queue.hpp"
#include "editor/editor.hpp"
#include "editor/settings.hpp"

namespace orbitone {

/// The commands that address devices, windows and outputs instead of the scene or the editor.
using SessionCommand =
    std::variant<TempoCommand, AppCommand, MidiCommand, AudioInput, SelectProjector, SetOutputSize>;

/// Routes the commands of all sources to the scene, the editor and the session, in order.
///
/// The editor works asynchronously, so a command that depends on the preset is deferred until the earlier
/// editor requests have completed. All other commands commute with those and are never deferred. Value edits
/// are not deferred by an edit or a save either, so that a fader does not stall on the disk.
/// Render thread only; only finish() blocks.
class CommandDispatcher {
public:
    using SessionHandler = std::function<void(const SessionCommand&)>;

    /// Stores changes of global parameters in `settings`.
    CommandDispatcher(Editor& editor, Settings& settings, SessionHandler sessionHandler);

    void dispatch(Command command);
    /// Call once before each frame that ticks. Updates the editor, releases deferred commands, and returns
    /// the events for that frame's first tick.
    std::vector<SceneEvent> collectEvents(const SceneState& scene, Seconds time, bool isDragging);
    /// Applies the remaining commands to a copy of the scene, and finishes the editor.
    void finish(SceneState scene);

    [[nodiscard]] bool hasDeferredCommands() const { return !deferred_.empty(); }

private:
    /// Which commands must wait for the editor's running requests.
    enum class Barrier { None, AllExceptEdits, All };

    /// `scene` is null between ticks.
    void releaseDeferred(const SceneState* scene);
    [[nodiscard]] bool isBlocked(const Command& command) const;
    void openFile(const std::filesystem::path& path, const SceneState* scene);
    /// Raises the barrier, and returns the editor for the request that needs it.
    Editor& beginRequest(Barrier barrier);

    void execute(const Command& command, const SceneState* scene);
    void execute(const SceneEvent& event);
    void execute(AppCommand command);

    Editor& editor_;
    Settings& settings_;
    SessionHandler sessionHandler_;
    CoalescingQueue deferred_;
    Barrier barrier_ = Barrier::None;
    std::vector<SceneEvent> events_;
};

/// The events that restore the global parameters in `settings`, except those that `overrides` assign.
std::vector<SceneEvent> makeRestoreEvents(const Settings& settings, std::span<const std::string> overrides);

}  // namespace orbitone
