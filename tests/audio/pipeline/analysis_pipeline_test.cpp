#include "audio/pipeline/analysis_pipeline.hpp"

#include "support/analysis_session.hpp"
#include "tempo/midi_clock_source.hpp"

namespace orbitone {
namespace {

class MemoryAudioSource final : public AudioSource {
public:
    MemoryAudioSource(Samples samples, AudioFormat format) : samples_(std::move(samples)), format_(format) {}

    [[nodiscard]] AudioFormat getFormat() const override { return format_; }
    std::size_t read(std::span<float> interleaved) override {
        const std::size_t count = std::min(interleaved.size(), samples_.size() - offset_);
        std::copy_n(samples_.data() + offset_, count, interleaved.data());
        offset_ += count;
        return count;
    }
    void rewind() override { offset_ = 0; }

private:
    Samples samples_;
    AudioFormat format_;
    std::size_t offset_ = 0;
};

TEST(AnalysisPipeline, ReadsASourceInWholeTicksAndPadsItsEnd) {
    constexpr int kSampleRate = 22050;  // 367.5 frames per tick
    Samples samples = DrumPattern{.seconds = 1.01, .rate = kSampleRate}.synthesize();
    const std::int64_t frameCount = std::ssize(samples);
    MemoryAudioSource source(samples, {kSampleRate, 1});
    samples.resize(2 * kSampleRate);
    AnalysisSession reference({}, kSampleRate);
    reference.play(samples);

    AnalysisPipeline pipeline;
    for (const Signals& expected : reference.ticks) {
        ASSERT_EQ(pipeline.tickFrom(source).values, expected.values);
        ASSERT_EQ(pipeline.hasSourceEnded(), pipeline.getTickCount() > kTicksPerSecond);
    }
    EXPECT_EQ(pipeline.getSourceFrameCount(), frameCount);
}

TEST(AnalysisPipeline, SpreadsABlockOverItsTicks) {
    const AudioBlock block{{kTestSampleRate, 1}, DrumPattern{.seconds = 0.5}.synthesize()};
    AnalysisSession reference;
    reference.play(block.samples);

    AnalysisPipeline pipeline;
    std::vector<int> lateTickCounts;
    const std::vector<Signals> ticks = pipeline.tickFrom(block, 30, [&](int ticksLate) {
        lateTickCounts.push_back(ticksLate);
        EXPECT_EQ(pipeline.getTickCount() + ticksLate, 29);
    });
    EXPECT_EQ(lateTickCounts.size(), 30U);
    EXPECT_TRUE(std::ranges::equal(ticks, reference.ticks, {}, &Signals::values, &Signals::values));
}

TEST(AnalysisPipeline, ABlockWithNoTickCountsTowardTheNextTick) {
    AnalysisPipeline pipeline;
    EXPECT_THAT(pipeline.tickFrom({{kTestSampleRate, 1}, makeSine(0.5, 900, -12)}, 0), testing::IsEmpty());
    EXPECT_GT(pipeline.tick()[Signal::Mid], 0.9);
}

TEST(AnalysisPipeline, InputPeakIgnoresNonFiniteSamplesAndIsAtMostOne) {
    AnalysisPipeline pipeline;
    pipeline.pushSamples(Samples{0.25F, -0.5F, NAN, INFINITY}, {});
    EXPECT_EQ(pipeline.getInputPeak(), 0.5F);
    pipeline.pushSamples(Samples{3.0F, 0.0F}, {});
    EXPECT_EQ(pipeline.getInputPeak(), 1);
}

TEST(AnalysisPipeline, AnAddedSourceDrivesTheBeatImpulses) {
    const auto midiClock = std::make_shared<MidiClockSource>();
    AnalysisSession session;
    session.pipeline.addTempoSource(midiClock);
    for (int tick = 1; tick <= 3 * kTicksPerSecond; ++tick) {  // one pulse per tick is 150 BPM
        midiClock->handleEvent({.time = tick * kTickDuration});
        midiClock->setTime(tick * kTickDuration);
        session.runEmptyTicks(1);
    }
    EXPECT_THAT(session.getOnsetTimes(Signal::Beat, 1.9),
                areNear(shiftTimes({2, 2.4, 2.8}, kTickSeconds), 0.001));
}

}  // namespace
}  // namespace orbitone
