#include <rapidcheck.h>

#include <atomic>
#include <bit>
#include <cstdlib>
#include <new>

#include "support/analysis_session.hpp"

namespace {
std::atomic<std::size_t> allocationCount = 0;
}

void* operator new(std::size_t size) {
    ++allocationCount;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace orbitone {
namespace {

/// Checks only 15 cases, because each analyses seconds of audio.
template <typename Property>
void checkProperty(Property property) {
    const rc::detail::TestParams params{.seed = 1, .maxSuccess = 15, .disableShrinking = true};
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

template <typename Number>
Number generateInRange(Number low, Number high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high));
}

bool areSignalsEqual(const Signals& a, const Signals& b) {
    return a.values == b.values && a.waveform == b.waveform;
}

TEST(PipelineProperties, OutputIsIndependentOfChunkSize) {
    const Samples mono = DrumPattern{.seconds = 2}.synthesize();
    const Samples samples = interleaveChannels({mono, applyGain(mono, -3)});
    AnalysisSession whole({}, kTestSampleRate, 2);
    whole.play(samples);
    checkProperty([&] {
        const auto chunk = generateInRange<std::size_t>(1, 1000);
        AnalysisSession chunked({}, kTestSampleRate, 2);
        for (auto rest = std::span(samples); !rest.empty(); chunked.runEmptyTicks(1)) {
            for (std::size_t remaining = 2 * kTestSampleRate / kTicksPerSecond; remaining > 0;) {
                const std::size_t size = std::min(chunk, remaining);
                chunked.pipeline.pushSamples(rest.first(size), chunked.format);
                rest = rest.subspan(size);
                remaining -= size;
            }
        }
        RC_ASSERT(std::ranges::equal(chunked.ticks, whole.ticks, areSignalsEqual));
        RC_ASSERT(chunked.impulses == whole.impulses);
    });
}

TEST(PipelineProperties, ArbitrarySamplesAndSettingsGiveValidSignals) {
    const Samples music = DrumPattern{.seconds = 0.5}.synthesize();
    checkProperty([&] {
        const auto generateFloat = [] {
            return std::bit_cast<float>(generateInRange<std::uint32_t>(0, UINT32_MAX));
        };
        AnalysisSession session({}, generateInRange(8000, 192001), generateInRange(1, 9));
        for (int round = 0; round < 8; ++round) {
            session.pipeline.configure({generateInRange(0, 2) == 0, generateFloat(), generateFloat(),
                                        generateFloat(), generateFloat(), generateInRange(-2, 10),
                                        generateFloat(), generateFloat()});
            session.pipeline.applyTempoCommand(static_cast<TempoCommand>(generateInRange(0, 7)));
            Samples samples = music;
            std::generate_n(samples.begin(), generateInRange(0, 300), generateFloat);
            session.pipeline.pushSamples(
                std::span(samples).first(generateInRange<std::size_t>(0, samples.size())), session.format);
            session.play(samples).runEmptyTicks(generateInRange(1, 30));
        }
        const auto result = hasValidSignals(session);
        if (!result) RC_FAIL(result.message());
    });
}

TEST(PipelineProperties, DoesNotAllocateAfterConstruction) {
    const Samples samples = DrumPattern{.seconds = 6}.synthesize();
    constexpr std::size_t kTickSamples = kTestSampleRate / kTicksPerSecond;
    const std::size_t countBeforeConstruction = allocationCount;
    constexpr AudioFormat kFormat{kTestSampleRate, 1};
    AnalysisPipeline pipeline;
    pipeline.pushSamples({}, kFormat);
    const std::size_t countAfterConstruction = allocationCount;
    std::size_t onsetCount = 0;
    for (std::size_t tick = 0; tick < 8 * kTicksPerSecond; ++tick) {
        pipeline.configure({.delayMs = static_cast<float>(tick)});
        if (tick % 50 == 0) pipeline.applyTempoCommand(static_cast<TempoCommand>(tick / 50 % 7));
        if (tick * kTickSamples < samples.size())
            pipeline.pushSamples(std::span(samples).subspan(tick * kTickSamples, kTickSamples), kFormat);
        pipeline.tick();
        onsetCount += pipeline.getImpulses().size();
    }
    EXPECT_EQ(allocationCount, countAfterConstruction);
    EXPECT_GT(countAfterConstruction, countBeforeConstruction);
    EXPECT_GT(onsetCount, 20);
}

}  // namespace
}  // namespace orbitone
