#pragma once

#include <set>

#include "take/event_decoder.hpp"
#include "take/take.hpp"

namespace orbitone {

/// Streams a take's steps, and opens no other file. Corrupt chunks are skipped and replaced by ticks without
/// events. Any other error, except truncation, throws InputError. Not thread-safe; blocks on I/O.
class TakeReader {
public:
    TakeReader(const std::filesystem::path& path, const ReplayOverrides& overrides);
    TakeReader(const TakeReader&) = delete;
    TakeReader& operator=(const TakeReader&) = delete;

    /// `snapshot` is never null. Its tick count is 0 for a take from the start of a show.
    [[nodiscard]] const TakeHeader& getHeader() const { return header_; }

    /// Returns nothing at the end of the take or of a truncated file.
    std::optional<TakeStep> readNextStep();

    /// Each is available after the preceding steps have been read.
    [[nodiscard]] const std::optional<TakeStart>& getStart() const { return start_; }
    [[nodiscard]] const std::optional<Seconds>& getEndTime() const { return endTime_; }

    [[nodiscard]] const EventDecoder& getEventDecoder() const { return decoder_; }
    /// The times, from the take's start, at which corruption was skipped or repaired.
    [[nodiscard]] const std::vector<Seconds>& getCorruptionTimes() const { return corruptionTimes_; }
    [[nodiscard]] std::uint32_t getDigest() const { return chunks_.getDigest(); }

private:
    void readHeader(std::optional<std::uint32_t> seedOverride);
    void readScene(ByteReader& in);
    bool readChunk();
    void readCheckpoint(ByteReader in);
    void fillLostTicks(TakeStep& step);
    void readStart(ByteReader in);
    TakeStep readStep();
    Signals readSignals();

    template <typename Function>
    auto withFileContext(Function function);

    std::string name_;
    ChunkReader chunks_;
    EventDecoder decoder_;
    TakeHeader header_;
    std::vector<std::optional<Signal>> storedSignalIds_;
    std::size_t waveformPointCount_ = 0;

    std::string stepBytes_;
    std::string signalBytes_;
    ByteReader stepReader_;
    ByteReader signalReader_;
    Seconds wallTime_{};
    std::optional<TakeStart> start_;
    std::optional<Seconds> endTime_;

    std::int64_t tickCount_ = 0;
    Signals lastSignals_;
    std::vector<SceneEvent> pendingEvents_;  // for the next tick
    std::vector<Seconds> corruptionTimes_;
    std::size_t checkpointPresetIndex_ = 0;
    bool isAfterCorruption_ = false;
    bool needsCheckpoint_ = false;
};

/// The result of one validation pass over a take.
struct TakeSummary {
    TakeHeader header;
    TakeStart start;
    Seconds duration{};
    bool isTruncated = false;
    std::set<std::string> unknownNames;
    std::uint32_t digest = 0;
    std::vector<PresetPtr> playedPresets;
    std::vector<Seconds> corruptionTimes;
};

/// Streams the strips of a take's snapshot, skipping corrupt or truncated ones. Not thread-safe; blocks on
/// I/O.
class StripReader {
public:
    explicit StripReader(const std::filesystem::path& path) : name_(path.string()), chunks_(path) {}

    std::optional<SnapshotStrip> readNext();

private:
    std::string name_;
    ChunkReader chunks_;
    bool isFinished_ = false;
};

/// Validates a whole take. Throws InputError if it is invalid or is truncated before its first frame.
TakeSummary summarizeTake(const std::filesystem::path& path, const ReplayOverrides& overrides);

}  // namespace orbitone
