#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "audio/analysis/signals.hpp"
#include "tempo/tap_tempo_source.hpp"
#include "tempo/tempo_command.hpp"
#include "tempo/tempo_source.hpp"

namespace orbitone {

/// The only writer of the beat signals. It is a phase-locked loop that adjusts its rate toward one
/// TempoSource, so the beat never jumps or runs backwards, even when the source changes. It follows the first
/// locked source of: tap tempo, the added sources from newest to oldest, and `defaultSource`. With none, it
/// keeps its tempo and emits no impulses. Not thread-safe.
class BeatClock {
public:
    explicit BeatClock(std::shared_ptr<const TempoSource> defaultSource);

    void addSource(std::shared_ptr<const TempoSource> source);

    /// Half, double, nudge and downbeat correct the current source, and each source keeps its own
    /// corrections.
    void applyCommand(TempoCommand command);

    /// Advances one tick at the current rate and writes the beat signals. If it emits a beat impulse, it
    /// returns the beat's time from the start of the tick.
    std::optional<Seconds> advance(Signals& signals);

    /// Reads the sources and sets the rate of the next tick. The beat runs `lead` early and `outputDelay`
    /// late.
    void synchronize(Seconds lead, Seconds outputDelay);

private:
    struct Corrections {
        double tempoMultiple = 1;
        Seconds nudge{};
        std::optional<std::int64_t> downbeatOffset;  // in beats from `sourceOrigin_`
    };

    struct Input {
        std::shared_ptr<const TempoSource> source;
        Corrections corrections;
    };

    Input& selectInput();
    void scaleTempo(double factor, Corrections& corrections);
    void updateDownbeatVotes(const std::array<float, kBeatsPerBar>& probabilities, std::int64_t nearestBeat);

    std::shared_ptr<TapTempoSource> tapSource_ = std::make_shared<TapTempoSource>();
    std::vector<Input> inputs_;  // in order of priority

    double beats_ = 0;
    double bpm_ = kDefaultBpm;
    double rate_ = 1;  // relative to `bpm_`
    Seconds lead_{};
    float confidence_ = 0;
    bool isLocked_ = false;

    // These are values of `beats_`.
    std::int64_t downbeat_ = 0;         // the start of some bar
    std::int64_t pendingDownbeat_ = 0;  // replaces `downbeat_` at the next beat
    std::int64_t sourceOrigin_ = 0;     // beat 0 of a source that counts from a downbeat
    std::array<float, kBeatsPerBar> downbeatVotes_{};
};

}  // namespace orbitone
