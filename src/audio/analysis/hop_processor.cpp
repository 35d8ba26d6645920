#include "audio/analysis/hop_processor.hpp"

#include <algorithm>

#include "audio/analysis/waveform.hpp"

namespace orbitone {

HopProcessor::HopProcessor(int sampleRate, int channelCount)
    : frontEnd_(sampleRate, channelCount),
      beatNetwork_(getEmbeddedWeights("beats.txt"), FeatureExtractor::kBeatFeatureCount,
                   BeatTracker::kLogitCount) {}

void HopProcessor::setFormat(int sampleRate, int channelCount) {
    if (!frontEnd_.hasFormat(sampleRate, channelCount)) {
        frontEnd_ = StftFrontEnd(sampleRate, channelCount);
    }
}

void HopProcessor::pushSamples(std::span<const float> interleaved, const AnalysisSettings& settings) {
    frontEnd_.selectChannel(settings.channel);
    while (frontEnd_.consumeHop(interleaved)) {
        processHop(settings);
    }
}

void HopProcessor::pushSilence(const AnalysisSettings& settings) {
    for (int i = 0; i < kHopsPerStep; ++i) {
        frontEnd_.padHop();
        processHop(settings);
    }
}

AnalysisFrame HopProcessor::readFrame() {
    frame_.signals.waveform = extractWaveform(frontEnd_.getSamples(), levels_.getSampleGain());
    const AnalysisFrame frame = frame_;
    for (const Signal signal : kDetectedOnsets) {
        frame_.signals[signal] = 0;
    }
    hopsSinceRead_ = 0;
    return frame;
}

void HopProcessor::processHop(const AnalysisSettings& settings) {
    hopsSinceRead_ = std::min(hopsSinceRead_ + 1, kHopsPerStep);
    ++hopsSinceStep_;
    gate_.update(frontEnd_.getShortWindowSpectrum(), settings.autoGain ? 0 : settings.gainDb);
    features_.update(frontEnd_);
    const bool canDetectOnset = gate_.isOpen() && gate_.isChanging() && !features_.isMasked();
    const auto strengths = onsets_.update(features_, frontEnd_.getShortWindowSpectrum(), canDetectOnset);
    if (!frontEnd_.isInDropout()) {
        for (std::size_t i = 0; i < strengths.size(); ++i) {
            recordOnset(OnsetDetector::kSignals.at(i), strengths.at(i));
        }
    }
    if (frontEnd_.isStepComplete()) {
        processStep(settings);
    }
}

void HopProcessor::processStep(const AnalysisSettings& settings) {
    hopsSinceStep_ = 0;
    const bool audible = gate_.isOpen();
    levels_.update(frontEnd_.getLongWindowSpectrum(), audible, settings, frame_.signals);
    if (levels_.isAttenuated()) features_.resetPeaks();
    frame_.signals[Signal::Balance] = audible ? frontEnd_.getBalance() : 0;
    recordOnset(Signal::Drop, drops_.update(levels_.getBandLevels(), audible));
    frame_.signals[Signal::Buildup] = drops_.getBuildup();

    const auto logits = beatNetwork_.run(features_.getBeatFeatures());
    if (audible) {
        tracker_.update(logits);
    } else {
        tracker_.extrapolate();
    }
}

void HopProcessor::recordOnset(Signal signal, float strength) {
    if (strength > frame_.signals[signal]) {
        frame_.signals[signal] = strength;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(kDetectedOnsets, signal) - kDetectedOnsets.begin());
        frame_.onsetTimes.at(index) = Seconds(static_cast<float>(hopsSinceRead_) * kHopSeconds);
    }
}

}  // namespace orbitone
