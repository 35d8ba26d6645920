#pragma once

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "core/text_parsing.hpp"
#include "preset/preset_parser.hpp"
#include "support/input_error.hpp"

namespace orbitone {

/// The default preset with the space-separated KEY=VALUE `settings`, then `extraSettings`, which may contain
/// spaces.
inline PresetPtr makePresetWith(const std::string& settings,
                                const std::vector<std::string>& extraSettings = {}) {
    std::vector<std::string> assignments = splitTokens(settings);
    assignments.insert(assignments.end(), extraSettings.begin(), extraSettings.end());
    return parsePreset({.text = "version = 1", .name = "test"}, assignments);
}

inline Signals makeSignals(Signal signal, double value) {
    Signals signals;
    signals[signal] = value;
    return signals;
}

/// A steady 120 BPM, with a kick on every beat.
inline Signals makeBeatSignals(int tick) {
    Signals signals;
    signals[Signal::Tempo] = 120;
    signals[Signal::BeatTime] = tick / 30.0;
    signals[Signal::BeatPhase] = tick % 30 / 30.0;
    signals[Signal::BarPhase] = tick % 120 / 120.0;
    signals[Signal::Kick] = signals[Signal::Onset] = signals[Signal::Beat] = tick % 30 == 0 ? 1 : 0;
    signals[Signal::Bar] = tick % 120 == 0 ? 1 : 0;
    signals[Signal::Level] = signals[Signal::Bass] = 1 - signals[Signal::BeatPhase];
    return signals;
}

/// Red on the left and blue on the right.
inline void writeTwoColourPng(const std::filesystem::path& path) {
    std::vector<Pixel> pixels;
    pixels.reserve(256);
    for (int index = 0; index < 256; ++index)
        pixels.push_back(index % 16 < 8 ? Pixel(255, 0, 0, 255) : Pixel(0, 0, 255, 255));
    stbi_write_png(path.c_str(), 16, 16, 4, pixels.data(), 0);
}

}  // namespace orbitone
