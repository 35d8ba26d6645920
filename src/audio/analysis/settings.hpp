#pragma once

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The `audio.*` parameters. A value type.
struct AnalysisSettings {
    bool autoGain = true;
    float gainDb = 0;  // added to the automatic gain, if that is enabled
    float bassTrimDb = 0;
    float midTrimDb = 0;
    float trebleTrimDb = 0;
    int channel = 0;       // from 1, selects one channel; 0 mixes all
    float delayMs = 0;     // 0 to 1000: delays every signal, to match the speakers' latency
    float beatLeadMs = 0;  // 0 to 500: advances predicted beats, to offset display latency

    bool operator==(const AnalysisSettings&) const = default;
};

}  // namespace orbitone
