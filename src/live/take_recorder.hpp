#pragma once

#include <list>

#include "audio/io/realtime_audio_source.hpp"
#include "runner/show_runner.hpp"
#include "take/preset_filter.hpp"
#include "take/take_writer.hpp"

namespace orbitone {

/// Records takes of a live session. A take that starts after the first frame begins with a snapshot, so
/// nothing is buffered while no take is open. Times are on the session clock. Render thread only.
class TakeRecorder {
public:
    using TakeHandle = std::shared_ptr<TakeSession>;

    /// Construct before the first tick.
    explicit TakeRecorder(ShowRunner& runner);
    TakeRecorder(const TakeRecorder&) = delete;
    TakeRecorder& operator=(const TakeRecorder&) = delete;
    ~TakeRecorder() { runner_.setTickObserver({}); }

    /// Call between a frame and the next tick. Throws Error if the file cannot be created.
    TakeHandle startTake(const std::filesystem::path& path, const TakeStart& start);
    /// Does nothing for a take that is null or has ended.
    void stopTake(const TakeHandle& take, Seconds time);

    void addAudio(const AudioBlock& audio, Seconds time);
    /// Records that the pending ticks have been rendered.
    void addFrame(Seconds time);

    /// Stops every take, and blocks until all are written.
    void finish(Seconds time);
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }

private:
    struct ActiveTake {
        ActiveTake(const TakeHandle& openTake, const SceneState& scene, TakeHeader header);

        [[nodiscard]] bool isActive() const { return !isStopped && !take->hasFailed; }
        /// Moves the snapshot's next strip to the writer, or with `shouldWait` all of them.
        void transferStrips(bool shouldWait);

        TakeHandle take;
        PresetFilter filter;
        TakeWriter writer;
        std::unique_ptr<SnapshotReadback> readback;
        std::vector<TakeTick> ticks;  // since the last frame
        bool isStopped = false;
    };
    /// The initial scene, and the ticks before the first frame.
    struct InitialState {
        SceneState scene;
        int particleCount;
        std::vector<TakeTick> ticks;
    };

    void addTick(const TickInput& input, TrailMode trails);
    void addTick(ActiveTake& activeTake, TakeTick tick) const;

    ShowRunner& runner_;
    std::optional<InitialState> initialState_;
    std::list<ActiveTake> activeTakes_;
    bool isAfterSnapshot_ = false;
    bool canReserve_ = true;
    bool hasFailed_ = false;
};

}  // namespace orbitone
