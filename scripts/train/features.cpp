// Exposes the analyser's feature extraction to the training scripts.

#include "audio/analysis/feature_extractor.hpp"

#include <algorithm>

extern "C" {

std::size_t hitFeatureCount() { return orbitone::FeatureExtractor::kOnsetFeatureCount; }
std::size_t beatFeatureCount() { return orbitone::FeatureExtractor::kBeatFeatureCount; }

void extractFeatures(const float* mono, std::size_t sampleCount, int sampleRate, float* onsetFeatures,
                     float* beatFeatures) {
    orbitone::StftFrontEnd frontEnd(sampleRate, 1);
    orbitone::FeatureExtractor features;
    std::span<const float> samples(mono, sampleCount);
    while (frontEnd.consumeHop(samples)) {
        features.update(frontEnd);
        onsetFeatures = std::ranges::copy(features.getOnsetFeatures(), onsetFeatures).out;
        if (frontEnd.isStepComplete()) {
            beatFeatures = std::ranges::copy(features.getBeatFeatures(), beatFeatures).out;
        }
    }
}
}
