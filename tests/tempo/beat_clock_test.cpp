#include "tempo/beat_clock.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "core/tick.hpp"
#include "tempo/midi_clock_source.hpp"
#include "tempo/tracker_tempo_source.hpp"

namespace orbitone {
namespace {

enum class SourceKind { Tracker, Tap, Midi };

/// A beat clock whose tracker reports 100 BPM and whose MIDI clock, once started, sends 120 BPM.
class BeatClockTest : public testing::Test {
protected:
    BeatClockTest() { clock.addSource(midi); }

    void run(Seconds duration) {
        beatTimes.clear();
        barTimes.clear();
        for (long count = std::lround(duration / kTickDuration); count > 0; --count) runTick();
    }

    void runTick() {
        const Seconds startTime = std::exchange(now, now + kTickDuration);
        for (; sendsPulses && nextPulseTime <= now; nextPulseTime += 60s / midiBpm / 24)
            midi->handleEvent(
                {.time = std::chrono::ceil<std::chrono::milliseconds>(nextPulseTime / jitterMs) * jitterMs});
        midi->setTime(now);
        const double previousBeats = signals[Signal::BeatTime];
        if (const std::optional<Seconds> offset = clock.advance(signals)) {
            beatTimes.push_back((startTime + *offset).count());
            if (signals[Signal::Bar] > 0) barTimes.push_back(beatTimes.back());
        }
        EXPECT_GT(signals[Signal::BeatTime], previousBeats);
        EXPECT_LT(signals[Signal::BeatTime], previousBeats + 0.15);
        const double phase = std::fmod(now.count() * trackerBpm / 60, 1);
        tracker->update({.bpm = trackerBpm, .phase = phase, .confidence = 0.5F}, 0s, isAudible);
        clock.synchronize(lead, outputDelay);
    }

    void startMidiClock() {
        midi->handleEvent({.type = MidiClockEvent::Type::Start, .time = now});
        nextPulseTime = now;
        sendsPulses = true;
    }

    /// Taps 4 times, which takes 4 intervals.
    void tap(Seconds interval) {
        for (int count = 0; count < 4; ++count) {
            clock.applyCommand(TempoCommand::Tap);
            run(interval);
        }
    }

    /// Expects the times of the last run() to be `phase` plus each multiple of `period`, in seconds.
    static void expectPeriodic(const std::vector<double>& times, double period, double phase = 0) {
        ASSERT_GE(times.size(), 2U);
        EXPECT_NEAR(std::remainder(times.front() - phase, period), 0, 0.002);
        for (std::size_t index = 1; index < times.size(); ++index)
            EXPECT_NEAR(times[index] - times[index - 1], period, 0.002);
    }

    /// Runs 4 s for the loop to converge, and then 8 s to record beats.
    void convergeAndRecord() {
        run(4s);
        run(8s);
    }

    std::shared_ptr<TrackerTempoSource> tracker = std::make_shared<TrackerTempoSource>();
    std::shared_ptr<MidiClockSource> midi = std::make_shared<MidiClockSource>();
    BeatClock clock{tracker};
    double trackerBpm = 100;
    double midiBpm = 120;
    double jitterMs = 0.001;  // pulse times are rounded up to a multiple of this
    bool isAudible = true;
    bool sendsPulses = false;
    Seconds lead{};
    Seconds outputDelay{};
    Seconds now{};
    Seconds nextPulseTime{};
    Signals signals;
    std::vector<double> beatTimes;
    std::vector<double> barTimes;
};

TEST_F(BeatClockTest, PriorityIsTapThenMidiThenTracker) {
    run(2s);
    EXPECT_EQ(signals[Signal::Tempo], 100);
    EXPECT_EQ(signals[Signal::Confidence], 0.5);
    startMidiClock();
    run(2s);
    EXPECT_NEAR(signals[Signal::Tempo], 120, 0.01);
    EXPECT_EQ(signals[Signal::Confidence], 1);
    tap(0.4s);
    EXPECT_NEAR(signals[Signal::Tempo], 150, 0.01);
    clock.applyCommand(TempoCommand::Automatic);
    run(1s);
    EXPECT_NEAR(signals[Signal::Tempo], 120, 0.01);
    midi->setEnabled(false);
    convergeAndRecord();
    expectPeriodic(beatTimes, 0.6);
}

TEST_F(BeatClockTest, TracksMidiTempoAndBarUnderJitterAndReleasesOnTimeout) {
    midiBpm = 140;
    jitterMs = 10;
    startMidiClock();
    run(2s);
    barTimes.clear();
    while (now < 10s) {
        runTick();
        ASSERT_NEAR(signals[Signal::Tempo], 140, 0.5);
        ASSERT_NEAR(std::remainder(signals[Signal::BarPhase] - now.count() * 140 / 60 / 4, 1), 0, 0.01);
    }
    EXPECT_EQ(barTimes.size(), 4U);
    sendsPulses = false;
    run(0.6s);
    EXPECT_EQ(signals[Signal::Tempo], 100);
}

TEST_F(BeatClockTest, MidiStartSetsTheBarAtEveryTempoMultiple) {
    run(1.3s);
    startMidiClock();
    convergeAndRecord();
    expectPeriodic(barTimes, 2, 1.3);
    clock.applyCommand(TempoCommand::Half);
    convergeAndRecord();
    expectPeriodic(barTimes, 4, 1.3);
    run(0.7s);
    startMidiClock();
    convergeAndRecord();
    expectPeriodic(barTimes, 4, 26);
}

TEST_F(BeatClockTest, EachSourceKeepsItsOwnCorrections) {
    run(2s);
    clock.applyCommand(TempoCommand::Double);
    startMidiClock();
    run(2s);
    EXPECT_NEAR(signals[Signal::Tempo], 120, 0.01);
    clock.applyCommand(TempoCommand::Half);
    midi->handleEvent({.type = MidiClockEvent::Type::Stop, .time = now});
    run(1s);
    EXPECT_EQ(signals[Signal::Tempo], 200);
    midi->handleEvent({.type = MidiClockEvent::Type::Continue, .time = now});
    run(1s);
    EXPECT_NEAR(signals[Signal::Tempo], 60, 0.01);
}

TEST_F(BeatClockTest, KeepsTheTempoWithoutImpulsesWhenNoSourceIsLocked) {
    isAudible = false;
    midiBpm = 140;
    startMidiClock();
    run(2s);
    sendsPulses = false;
    convergeAndRecord();
    EXPECT_NEAR(signals[Signal::Tempo], 140, 0.01);
    EXPECT_THAT(beatTimes, testing::IsEmpty());
}

/// The parameter's source is selected, at 120 BPM with a beat at time 0.
class TempoCommandTest : public BeatClockTest, public testing::WithParamInterface<SourceKind> {
protected:
    TempoCommandTest() {
        if (GetParam() == SourceKind::Tracker) trackerBpm = 120;
        if (GetParam() == SourceKind::Tap) tap(0.5s);
        if (GetParam() == SourceKind::Midi) startMidiClock();
        run(4s);
    }
};

TEST_P(TempoCommandTest, HalfAndDoubleScaleTheTempoInPhase) {
    clock.applyCommand(TempoCommand::Double);
    convergeAndRecord();
    expectPeriodic(beatTimes, 0.25);
    clock.applyCommand(TempoCommand::Half);
    clock.applyCommand(TempoCommand::Half);
    convergeAndRecord();
    expectPeriodic(beatTimes, 1, std::round(beatTimes.at(0) * 2) / 2);
}

TEST_P(TempoCommandTest, NudgesAccumulate) {
    for (int count = 0; count < 5; ++count) clock.applyCommand(TempoCommand::NudgeLater);
    clock.applyCommand(TempoCommand::NudgeEarlier);
    convergeAndRecord();
    expectPeriodic(beatTimes, 0.5, 0.04);
}

TEST_P(TempoCommandTest, SetDownbeatStartsTheBarAtTheNearestBeat) {
    for (const double barPhase : {0.5, 1.5}) {
        run(Seconds(barPhase + 0.1));
        clock.applyCommand(TempoCommand::SetDownbeat);
        run(Seconds(1.9 - barPhase));
        convergeAndRecord();
        expectPeriodic(barTimes, 2, barPhase);
    }
}

TEST_P(TempoCommandTest, TapsReplaceTheTempoAndItsCorrections) {
    clock.applyCommand(TempoCommand::Half);
    run(3.1s);
    const double firstTapTime = now.count();
    tap(0.4s);
    convergeAndRecord();
    expectPeriodic(beatTimes, 0.4, firstTapTime);
}

TEST_P(TempoCommandTest, LeadAppliesToEverySourceAndDelayToAllButTaps) {
    lead = 30ms;
    outputDelay = 100ms;
    convergeAndRecord();
    expectPeriodic(beatTimes, 0.5, GetParam() == SourceKind::Tap ? -0.03 : 0.07);
}

std::string getSourceName(const testing::TestParamInfo<SourceKind>& info) {
    return std::array{"Tracker", "Tap", "Midi"}.at(info.index);
}

INSTANTIATE_TEST_SUITE_P(EverySource, TempoCommandTest,
                         testing::Values(SourceKind::Tracker, SourceKind::Tap, SourceKind::Midi),
                         getSourceName);

}  // namespace
}  // namespace orbitone
