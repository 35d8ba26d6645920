#pragma once

#include <functional>
#include <map>

#include "editor/midi_mapping.hpp"
#include "params/parameters.hpp"

namespace orbitone {

/// The user's persistent settings. A value type with no synchronisation.
struct Settings {
    static constexpr int kVersion = 1;
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 20U;

    std::string audioInput;  // the audio device; empty for the system default
    std::string midiPorts;   // as for MidiPorts
    std::string projector;   // the monitor name; empty for a window
    bool followsMidiClock = true;
    std::map<ParameterId, float> audioValues;  // the `audio.*` parameters that have been changed
    std::vector<MidiMapping> mappings = makeDefaultMappings();

    bool operator==(const Settings&) const = default;
};

/// Returns the canonical form of a mapping's endpoint name, or nothing if it is unknown. Must be thread-safe.
using EndpointResolver = std::function<std::optional<std::string>(std::string_view)>;

/// Three-way merge: returns `target` with the changes from `before` to `after` applied.
Settings mergeSettings(Settings target, const Settings& before, const Settings& after);

}  // namespace orbitone
