#include "tempo/midi_clock_source.hpp"

#include <gtest/gtest.h>

namespace orbitone {
namespace {

class MidiClockSourceTest : public testing::Test {
protected:
    using Type = MidiClockEvent::Type;

    /// The default period is 125 BPM.
    void sendPulses(int count, int portId = 0, Seconds period = 20ms) {
        for (; count > 0; --count) source.handleEvent({.time = now += period, .portId = portId});
        source.setTime(now);
    }

    MidiClockSource source;
    Seconds now{};
};

TEST_F(MidiClockSourceTest, LocksAfterHalfABeatOfPulses) {
    sendPulses(11);
    EXPECT_FALSE(source.getReading().isLocked);
    sendPulses(1);
    EXPECT_TRUE(source.getReading().isLocked);
    EXPECT_NEAR(source.getReading().bpm, 125, 1e-6);
}

TEST_F(MidiClockSourceTest, ContinuesFromTheSongPosition) {
    sendPulses(30);
    source.handleEvent({.type = Type::Stop, .time = now});
    source.handleEvent({.type = Type::SongPosition, .time = now, .songPosition = 20});
    sendPulses(7);
    EXPECT_FALSE(source.isRunning(now));
    source.handleEvent({.type = Type::Continue, .time = now});
    sendPulses(25);
    EXPECT_EQ(source.getReading().beats, 6);
}

TEST_F(MidiClockSourceTest, IgnoresASecondPortUntilTheFirstTimesOut) {
    sendPulses(24);
    sendPulses(24, 1, 10ms);
    EXPECT_NEAR(source.getReading().bpm, 125, 1e-6);
    sendPulses(48, 1, 10ms);
    EXPECT_NEAR(source.getReading().bpm, 250, 1e-6);
}

TEST_F(MidiClockSourceTest, RejectsATempoAboveTheMaximum) {
    for (const Seconds period : {0ms, 6ms}) {
        sendPulses(96, 0, period);
        EXPECT_FALSE(source.getReading().isLocked);
    }
}

}  // namespace
}  // namespace orbitone
