#include "take/take_reader.hpp"

#include "core/format.hpp"
#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "core/tick.hpp"
#include "params/particle_count.hpp"

// A take is a log of a live show's inputs, for replay. A step is one live frame and the ticks before it.
// docs/take-format.md specifies the file.
namespace orbitone {
namespace {

constexpr std::size_t kMaxSignalCount = 1024;  // also limits the waveform length
constexpr std::size_t kMaxEventCount = 65536;  // in one step
constexpr double kMaxClockSeconds = 1e9;
constexpr int kMaxDurationSeconds = 1'000'000;
constexpr Seconds kMaxTimeAfterLastFrame = 60s;  // the end time is clamped to this long after the last frame

Seconds readTime(ByteReader& in, Seconds min, std::string_view fieldName) {
    return Seconds(in.readNumber(min.count(), kMaxClockSeconds, fieldName));
}

/// Clamps `value` to [-limit, limit] and maps NaN to 0.
template <typename Number>
Number clampMagnitude(Number value, Number limit) {
    return std::isnan(value) ? 0 : std::clamp(value, -limit, limit);
}

std::optional<Signal> findSignal(std::string_view name) {
    for (std::size_t index = 0; index < kSignalCount; ++index) {
        if (getSignalName(static_cast<Signal>(index)) == name) return static_cast<Signal>(index);
    }
    return std::nullopt;
}

}  // namespace

template <typename Function>
auto TakeReader::withFileContext(Function function) {
    try {
        return function();
    } catch (const InputError& error) {
        throw InputError("{}: {}", name_, toPrintable(error.what()));
    }
}

TakeReader::TakeReader(const std::filesystem::path& path, const ReplayOverrides& overrides)
    : name_(path.string()), chunks_(path), decoder_(chunks_.getVersion(), overrides) {
    withFileContext([&] { readHeader(overrides.seed); });
}

void TakeReader::readHeader(std::optional<std::uint32_t> seedOverride) {
    const std::optional<Chunk> chunk = chunks_.readNext();
    if (!chunk || chunk->kind != kHeaderChunk) throw InputError("the header chunk is truncated or corrupt");
    ByteReader in(chunk->body);
    if (chunk->isRepaired) corruptionTimes_.push_back(0s);
    // value_or() always evaluates its argument, so the stored seed is consumed even if it is overridden.
    header_.seed = seedOverride.value_or(in.readNumber<std::uint32_t>());
    header_.particleCount = in.readNumber(1, kMaxParticleCount, "the particle count");
    header_.size = readSize(in);
    header_.renderer = sanitizeLabel(in.readText());
    storedSignalIds_.resize(in.readCount(kMaxSignalCount, "the signal count"));
    for (std::optional<Signal>& signal : storedSignalIds_) signal = findSignal(in.readText());
    waveformPointCount_ = in.readNumber<std::uint32_t>(1, kMaxSignalCount, "the waveform length");
    header_.setList = decoder_.readSetList(in, header_.particleCount);
    readScene(in);
}

void TakeReader::readScene(ByteReader& in) {
    bool hasSnapshot = false;
    header_.overridesFirstPresetParticleCount = header_.setList.size() == 1;  // version 1 does not store it
    if (chunks_.getVersion() > 1) {
        header_.growsParticles = in.readFlag();
        header_.overridesFirstPresetParticleCount = in.readFlag();
        for (auto remaining = in.readNumber<std::uint32_t>(); remaining > 0; --remaining)
            header_.shaderVariants.insert(in.readNumber<std::uint32_t>());
        hasSnapshot = in.readFlag();
    }
    std::optional<int> firstPresetParticleCount;
    if (header_.overridesFirstPresetParticleCount)
        firstPresetParticleCount = decoder_.scaleCount(header_.particleCount, *header_.setList.front());
    EngineSnapshot snapshot{SceneState(header_.setList, header_.seed, firstPresetParticleCount),
                            {.size = header_.size},
                            {.particleCount = header_.particleCount}};
    if (hasSnapshot) readSnapshot(in, snapshot, decoder_.makeSnapshotContext());
    // The snapshot restores the recorded autopilot switch, so an override is reapplied as an event.
    if (hasSnapshot && decoder_.isOverridden("autopilot.enabled"))
        pendingEvents_.emplace_back(
            SetSwitch{SceneSwitch::Autopilot,
                      snapshot.scene.getLayer().getInstance().getBaseValues().isOn("autopilot.enabled")});
    tickCount_ = snapshot.engine.tickCount;
    checkpointPresetIndex_ = snapshot.scene.getLayer().getPresetIndex();
    header_.snapshot = std::make_shared<EngineSnapshot>(std::move(snapshot));
}

std::optional<TakeStep> TakeReader::readNextStep() {
    return withFileContext([&]() -> std::optional<TakeStep> {
        while (stepReader_.isEmpty()) {
            if (endTime_ || !readChunk()) return std::nullopt;
        }
        return readStep();
    });
}

bool TakeReader::readChunk() {
    throwIfInterrupted();
    std::optional<Chunk> chunk = chunks_.readNext();
    if (!chunk) return false;
    isAfterCorruption_ = isAfterCorruption_ || !chunk->skippedPrefix.empty();
    if (chunk->isRepaired || !chunk->skippedPrefix.empty())
        corruptionTimes_.push_back(start_ ? wallTime_ - start_->wallTime : 0s);
    if (chunk->kind == kStepsChunk) {
        stepBytes_ = std::move(chunk->body);
        stepReader_ = ByteReader(stepBytes_);
        signalBytes_ = stepReader_.readPacked(storedSignalIds_.size() * sizeof(double) +
                                              waveformPointCount_ * sizeof(float));
        signalReader_ = ByteReader(signalBytes_);
    } else if (chunk->kind == kStartChunk && !start_) {
        readStart(ByteReader(chunk->body));
    } else if (chunk->kind == kCheckpointChunk) {
        readCheckpoint(ByteReader(chunk->body));
    } else if (chunk->kind == kEndChunk) {
        ByteReader in(chunk->body);
        endTime_ = std::min(readTime(in, wallTime_, "the end time"), wallTime_ + kMaxTimeAfterLastFrame);
    }
    return true;
}

// A checkpoint stores the preset index and the global and layer switches. It is applied, as events, only
// after fillLostTicks(), since the events of the lost ticks may have changed that state.
void TakeReader::readCheckpoint(ByteReader in) {
    const std::size_t previousIndex = std::exchange(checkpointPresetIndex_, in.readNumber<std::uint32_t>());
    if (!std::exchange(needsCheckpoint_, false)) return;
    if (checkpointPresetIndex_ != previousIndex)
        pendingEvents_.emplace_back(SelectPreset{checkpointPresetIndex_});
    for (const SceneSwitch target :
         {SceneSwitch::Pause, SceneSwitch::Repel, SceneSwitch::Autopilot, SceneSwitch::Blackout})
        pendingEvents_.emplace_back(SetSwitch{target, in.readFlag()});
    pendingEvents_.emplace_back(SetMaster{in.readNumber<float>()});
}

// Prepends replacements for the ticks lost in corrupt chunks, so that the tick count matches
// `step.simulationTime`. They repeat the last signals, with the impulse signals (onsets) set to 0.
void TakeReader::fillLostTicks(TakeStep& step) {
    const auto expectedTickCount =
        static_cast<std::int64_t>(std::ceil(step.simulationTime.count() * kTicksPerSecond - 1e-6));
    const std::int64_t lostCount = expectedTickCount - tickCount_ - std::ssize(step.ticks);
    if (lostCount <= 0) return;
    TakeTick filler{{lastSignals_}};
    for (std::size_t index = 0; index < kSignalCount; ++index) {
        if (isImpulse(static_cast<Signal>(index))) filler.input.signals.values[index] = 0;
    }
    step.ticks.insert(step.ticks.begin(), std::min<std::size_t>(lostCount, TakeStep::kMaxTickCount), filler);
    needsCheckpoint_ = true;
}

void TakeReader::readStart(ByteReader in) {
    TakeStart start;
    start.wallTime = wallTime_ = readTime(in, wallTime_, "the start time");
    start.size = readSize(in);
    const auto numerator = in.readNumber<std::int64_t>();
    start.frameRate = parseFrameRate(formatText("{}/{}", numerator, in.readNumber<std::int64_t>()));
    start.audioFormat.sampleRate = in.readNumber(1000, 768000, "the sample rate");
    start.audioFormat.channelCount = in.readNumber(1, 64, "the channel count");
    start.hasRecording = in.readFlag();
    start_ = start;
}

TakeStep TakeReader::readStep() {
    ByteReader& in = stepReader_;
    decoder_.resetPresetBudget();
    TakeStep step;
    step.wallTime = wallTime_ = readTime(in, wallTime_, "a frame's wall-clock time");
    step.simulationTime = readTime(in, 0s, "a frame's simulation time");
    step.size = readSize(in);
    step.simulatedFraction = in.readNumber(0.0F, 1.0F, "the simulated fraction");
    std::size_t eventBudget = kMaxEventCount;
    for (auto ticks = in.readCount(TakeStep::kMaxTickCount, "the tick count"); ticks > 0; --ticks) {
        const unsigned flags = in.readNumber<std::uint8_t>();
        TakeTick& tick = step.ticks.emplace_back(TakeTick{{readSignals(), std::exchange(pendingEvents_, {})},
                                                          (flags & kSkippedTrailsBit) != 0,
                                                          (flags & kFollowsSnapshotBit) != 0});
        for (auto events = in.readCount(eventBudget, "the event count"); events > 0;
             --events, --eventBudget) {
            if (std::optional<SceneEvent> event = decoder_.readEvent(in, !corruptionTimes_.empty()))
                tick.input.events.push_back(std::move(*event));
        }
    }
    if (std::exchange(isAfterCorruption_, false)) fillLostTicks(step);
    tickCount_ += std::ssize(step.ticks);
    if (!step.ticks.empty()) lastSignals_ = step.ticks.back().input.signals;
    return step;
}

Signals TakeReader::readSignals() {
    constexpr double kMaxLevel = 1000;  // exceeds every valid audio level and BPM value
    Signals signals;
    for (const std::optional<Signal>& signal : storedSignalIds_) {
        const auto value = signalReader_.readNumber<double>();
        // `signal` is nullopt if this build does not know the stored signal's name.
        if (signal) signals[*signal] = clampMagnitude(value, isClock(*signal) ? kMaxClockSeconds : kMaxLevel);
    }
    // Resamples the stored waveform to kWaveformPointCount points, without interpolation.
    const std::string_view points = signalReader_.readBytes(waveformPointCount_ * sizeof(float));
    for (std::size_t point = 0; point < kWaveformPointCount; ++point) {
        ByteReader stored(points.substr(point * waveformPointCount_ / kWaveformPointCount * sizeof(float)));
        signals.waveform[point] = clampMagnitude<float>(stored.readNumber<float>(), kMaxLevel);
    }
    return signals;
}

TakeSummary summarizeTake(const std::filesystem::path& path, const ReplayOverrides& overrides) {
    TakeReader reader(path, overrides);
    std::optional<Seconds> lastFrameTime;
    while (const std::optional<TakeStep> step = reader.readNextStep()) {
        if (reader.getStart()) lastFrameTime = step->wallTime;
    }
    if (!lastFrameTime) throw InputError("{} is truncated or corrupt before its first frame", path.string());
    const Seconds duration = reader.getEndTime().value_or(*lastFrameTime) - reader.getStart()->wallTime;
    if (duration > Seconds(kMaxDurationSeconds))
        throw InputError("{} is longer than {} seconds", path.string(), kMaxDurationSeconds);
    return {reader.getHeader(),
            *reader.getStart(),
            duration,
            !reader.getEndTime(),
            reader.getEventDecoder().getUnknownNames(),
            reader.getDigest(),
            reader.getEventDecoder().getPlayedPresets(),
            reader.getCorruptionTimes()};
}

std::optional<SnapshotStrip> StripReader::readNext() {
    while (const std::optional<Chunk> chunk = isFinished_ ? std::nullopt : chunks_.readNext()) {
        throwIfInterrupted();
        if (chunk->kind != kStripChunk) continue;
        SnapshotStrip strip = withErrorContext(name_, [&] { return readStrip(ByteReader(chunk->body)); });
        isFinished_ = strip.isLast;
        return strip;
    }
    return std::nullopt;
}

}  // namespace orbitone
