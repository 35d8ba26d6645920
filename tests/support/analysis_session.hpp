#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <vector>

#include "audio/pipeline/analysis_pipeline.hpp"
#include "core/tick.hpp"
#include "support/test_signals.hpp"

namespace orbitone {

/// Feeds an AnalysisPipeline one tick at a time and records its output.
struct AnalysisSession {
    explicit AnalysisSession(const AnalysisSettings& settings = {}, int sampleRate = kTestSampleRate,
                             int channelCount = 1)
        : pipeline(settings), format{sampleRate, channelCount} {}

    AnalysisSession& play(const Samples& samples) {
        const auto getSampleOffset = [&](std::size_t tick) {
            return tick * format.sampleRate / kTicksPerSecond * format.channelCount;
        };
        for (std::size_t tick = 0; getSampleOffset(tick + 1) <= samples.size(); ++tick) {
            pipeline.pushSamples(
                std::span(samples).first(getSampleOffset(tick + 1)).subspan(getSampleOffset(tick)), format);
            runEmptyTicks(1);
        }
        return *this;
    }

    /// Runs `tickCount` ticks with no samples.
    AnalysisSession& runEmptyTicks(int tickCount) {
        for (int i = 0; i < tickCount; ++i) {
            ticks.push_back(pipeline.tick());
            impulses.append_range(pipeline.getImpulses());
        }
        return *this;
    }

    [[nodiscard]] Timestamps getOnsetTimes(Signal signal, double startSeconds = 0,
                                           double endSeconds = INFINITY) const {
        Timestamps result;
        for (const ImpulseEvent& event : impulses) {
            if (event.signal == signal) result.push_back(event.time.count());
        }
        return filterTimes(result, startSeconds, endSeconds);
    }

    [[nodiscard]] std::vector<double> getValues(Signal signal, double startSeconds = 0,
                                                double endSeconds = INFINITY) const {
        std::vector<double> result;
        for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
            const double time = static_cast<double>(tick) * kTickSeconds;
            if (time >= startSeconds && time < endSeconds) result.push_back(ticks[tick][signal]);
        }
        return result;
    }

    [[nodiscard]] double getPeak(Signal signal, double startSeconds = 0, double endSeconds = INFINITY) const {
        return std::ranges::max(getValues(signal, startSeconds, endSeconds));
    }
    [[nodiscard]] double getLastValue(Signal signal) const { return ticks.back()[signal]; }

    AnalysisPipeline pipeline;
    AudioFormat format;
    std::vector<Signals> ticks;
    std::vector<ImpulseEvent> impulses;
};

inline auto areNear(const std::vector<double>& expected, double tolerance) {
    return testing::Pointwise(testing::DoubleNear(tolerance), expected);
}

/// Whether every signal is in its range and every clock is monotonic.
inline testing::AssertionResult hasValidSignals(const AnalysisSession& session) {
    Signals previous;
    for (const Signals& signals : session.ticks) {
        for (std::size_t i = 0; i < kSignalCount; ++i) {
            const auto signal = static_cast<Signal>(i);
            double low = signal == Signal::Balance ? -1 : 0;
            double high = signal == Signal::Tempo ? 400 : 1;
            if (isClock(signal)) {
                low = previous[signal];
                high = low + 0.25;
            }
            if (std::isnan(signals[signal]) || signals[signal] < low || signals[signal] > high) {
                return testing::AssertionFailure() << getSignalName(signal) << " is " << signals[signal];
            }
        }
        for (const float point : signals.waveform) {
            if (!(std::abs(point) <= 1))
                return testing::AssertionFailure() << "the waveform contains " << point;
        }
        previous = signals;
    }
    return testing::AssertionSuccess();
}

/// Checks that each drum onset of `pattern`, which starts `offset` seconds into the session, was reported
/// once.
inline void expectDrums(const AnalysisSession& session, const DrumPattern& pattern, double offset = 0,
                        double startSeconds = 0.6) {
    for (const auto& [signal, times] : {std::pair{Signal::Kick, pattern.getBeatTimes(1)},
                                        {Signal::Snare, pattern.getBeatTimes(2, 1)},
                                        {Signal::Onset, pattern.getBeatTimes(0.5)}}) {
        const Timestamps expected =
            shiftTimes(filterTimes(times, startSeconds, pattern.seconds), offset + 0.015);
        EXPECT_THAT(session.getOnsetTimes(signal, offset + startSeconds, expected.back() + 0.05),
                    areNear(expected, 0.02))
            << getSignalName(signal);
    }
}

/// Checks the beats from `startSeconds` into `pattern`.
inline void expectBeats(const AnalysisSession& session, const DrumPattern& pattern, double startSeconds,
                        double offset = 0) {
    const Timestamps expected =
        shiftTimes(filterTimes(pattern.getBeatTimes(1), startSeconds, pattern.seconds), offset);
    EXPECT_THAT(session.getOnsetTimes(Signal::Beat, expected.front() - 0.1, expected.back() + 0.1),
                areNear(expected, 0.025));
}

}  // namespace orbitone
