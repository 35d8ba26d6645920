#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audio/io/audio_source.hpp"

namespace orbitone {

struct ServerState;

/// The name of the input that captures the computer's audio output.
inline constexpr std::string_view kSystemOutput = "system output";

struct AudioDevice {
    std::string name;
    std::string hostApi;  // ALSA, JACK, PulseAudio, PipeWire
    AudioFormat format;   // its native rate and usable channel count
    bool isDefault = false;
    int index = 0;  // PortAudio's, valid until the next scan
    /// The sound server's source that is recorded, through libpulse. Empty for its default source, until
    /// addServerSources resolves that. Without a value, PortAudio opens the device.
    std::optional<std::string> sourceName;
    std::string description;
    bool isMonitor = false;

    /// False for an alias of a source, such as ALSA's `default` or `kSystemOutput`.
    [[nodiscard]] bool isServerSource() const { return sourceName == name; }
};

/// Resolves each `sourceName`, and leaves out devices whose source is missing, since the server would record
/// another. Then appends `kSystemOutput` and the server's sources.
std::vector<AudioDevice> addServerSources(std::vector<AudioDevice> devices, const ServerState& server);

/// Whether a name also matches part of a server source's name or description. A stored name does not, because
/// a missing `mic` would then match `mic2`.
enum class SourceMatch { Exact, Partial };

/// The device with `name` in its name, or the default one if `name` is empty.
std::optional<AudioDevice> findDevice(const std::vector<AudioDevice>& devices, const std::string& name,
                                      SourceMatch sourceMatch = SourceMatch::Exact);

/// The device whose full name is `name`, even if ALSA has renumbered its card.
std::optional<AudioDevice> findSameDevice(const std::vector<AudioDevice>& devices, const std::string& name);

/// Selects the device for each connection of an input. After the first match it selects only that device, and
/// for an alias such as `default`, only the source that it resolved to then. Not thread-safe.
class DeviceSelector {
public:
    DeviceSelector(std::string name, SourceMatch sourceMatch)
        : name_(std::move(name)), sourceMatch_(sourceMatch) {}

    std::optional<AudioDevice> selectDevice(const std::vector<AudioDevice>& devices);

private:
    std::string name_;
    SourceMatch sourceMatch_;
    bool hasMatched_ = false;
    std::optional<std::string> pinnedSourceName_;
};

}  // namespace orbitone
