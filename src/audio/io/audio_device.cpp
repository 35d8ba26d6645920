#include "audio/io/audio_device.hpp"

#include <algorithm>
#include <array>

#include "audio/io/pulse_client.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

/// What a server with no hardware reports as its default source.
constexpr std::string_view kPlaceholderSource = "auto_null.monitor";

/// `Scarlett: USB Audio (hw:2,0)` without the 2.
std::string removeCardNumber(std::string name) {
    constexpr std::string_view kCardPrefix = "(hw:";
    const std::size_t prefixIndex = name.rfind(kCardPrefix);
    if (prefixIndex == std::string::npos) return name;
    const std::size_t numberIndex = prefixIndex + kCardPrefix.size();
    return name.erase(numberIndex, name.find_first_not_of("0123456789", numberIndex) - numberIndex);
}

const ServerSource* findSource(const ServerState& server, std::string_view name) {
    if (name.empty() || name == "@DEFAULT_SOURCE@") name = server.defaultSourceName;
    if (name == "@DEFAULT_MONITOR@") name = server.defaultMonitorName;
    const auto source = std::ranges::find(server.sources, name, &ServerSource::name);
    return source != server.sources.end() ? &*source : nullptr;
}

AudioDevice makeServerDevice(std::string name, const ServerSource& source, const ServerState& server) {
    return {.name = std::move(name),
            .hostApi = server.serverName,
            .format = source.format,
            .sourceName = source.name,
            .description = source.description,
            .isMonitor = source.isMonitor};
}

/// `part` is in lower case.
bool matchesPartially(const AudioDevice& device, const std::string& query, SourceMatch sourceMatch) {
    // A missing `default` must not become `sysdefault`, which is a sound card's microphone.
    constexpr std::array<std::string_view, 4> kAliases{"default", "pulse", "pipewire", kSystemOutput};
    if (std::ranges::contains(kAliases, query)) return false;
    if (!device.isServerSource()) return toLowerCase(device.name).contains(query);
    // An interface's name is also part of the name of its output's monitor.
    if (sourceMatch == SourceMatch::Exact || (device.isMonitor && !query.contains("monitor"))) return false;
    return toLowerCase(device.name).contains(query) || toLowerCase(device.description).contains(query);
}

}  // namespace

std::vector<AudioDevice> addServerSources(std::vector<AudioDevice> devices, const ServerState& server) {
    std::vector<AudioDevice> inputs;
    for (AudioDevice& device : devices) {
        // PipeWire can serve ALSA clients without serving PulseAudio's protocol.
        if (server.serverName.empty() && device.sourceName == "") device.sourceName.reset();
        if (!device.sourceName) {
            inputs.push_back(std::move(device));
        } else if (const ServerSource* source = findSource(server, *device.sourceName)) {
            inputs.emplace_back(makeServerDevice(device.name, *source, server)).isDefault = device.isDefault;
        }
    }
    if (const ServerSource* monitor = findSource(server, "@DEFAULT_MONITOR@"))
        inputs.push_back(makeServerDevice(std::string(kSystemOutput), *monitor, server));
    const bool hasDefault = std::ranges::any_of(inputs, &AudioDevice::isDefault);
    for (const ServerSource& source : server.sources) {
        inputs.emplace_back(makeServerDevice(source.name, source, server)).isDefault =
            !hasDefault && source.name == server.defaultSourceName;
    }
    return inputs;
}

std::optional<AudioDevice> findDevice(const std::vector<AudioDevice>& devices, const std::string& name,
                                      SourceMatch sourceMatch) {
    const auto findFirst = [&](const auto& isMatch) {
        const auto device = std::ranges::find_if(devices, isMatch);
        return device != devices.end() ? std::optional(*device) : std::nullopt;
    };
    if (name.empty()) return findFirst(&AudioDevice::isDefault);
    const std::string query = toLowerCase(name);
    if (auto device = findSameDevice(devices, name)) return device;
    if (auto device =
            findFirst([&](const AudioDevice& candidate) { return toLowerCase(candidate.name) == query; }))
        return device;
    return findFirst(
        [&](const AudioDevice& candidate) { return matchesPartially(candidate, query, sourceMatch); });
}

std::optional<AudioDevice> findSameDevice(const std::vector<AudioDevice>& devices, const std::string& name) {
    std::optional<AudioDevice> renumbered;
    for (const AudioDevice& device : devices) {
        if (device.name == name) return device;
        if (removeCardNumber(device.name) == removeCardNumber(name)) renumbered = device;
    }
    return renumbered;
}

std::optional<AudioDevice> DeviceSelector::selectDevice(const std::vector<AudioDevice>& devices) {
    if (pinnedSourceName_) {
        const auto source = std::ranges::find_if(devices, [&](const AudioDevice& device) {
            return device.isServerSource() && device.name == pinnedSourceName_;
        });
        if (source == devices.end()) return std::nullopt;
        AudioDevice alias = *source;
        alias.name = name_;
        return alias;
    }
    std::optional<AudioDevice> device =
        hasMatched_ ? findSameDevice(devices, name_) : findDevice(devices, name_, sourceMatch_);
    if (!device || device->sourceName == kPlaceholderSource) return device;
    hasMatched_ = true;
    name_ = device->name;
    if (name_ != kSystemOutput) pinnedSourceName_ = device->sourceName;
    return device;
}

}  // namespace orbitone
