#include "cli/doctor_checks.hpp"

#include "audio/io/audio_capture.hpp"
#include "control/meters.hpp"
#include "control/midi/midi_ports.hpp"
#include "core/detached_task.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "gpu/capabilities.hpp"
#include "platform/system_info.hpp"
#include "preset/preset_library.hpp"
#include "render/points/point_rasterizer.hpp"
#include "runner/graphics_info.hpp"
#include "window/window.hpp"

namespace orbitone {
namespace {

constexpr Seconds kCaptureDuration = 1.5s;
constexpr float kQuietDb = -40;
constexpr double kLowDiskBytes = 20e9;

}  // namespace

CheckResult checkMonitors() {
    std::vector<std::string> names;
    for (const Monitor& monitor : listMonitors()) {
        const std::string rate = monitor.refreshRate > 0 ? formatText(" at {} Hz", monitor.refreshRate) : "";
        names.push_back(formatText("{} ({}x{}{})", monitor.name, monitor.bounds.size.width,
                                   monitor.bounds.size.height, rate));
    }
    return {formatNumberedList(names)};
}

CheckResult checkGpu(Size outputSize) {
    const std::string description =
        formatGraphicsInfo(makePointRasterizer(RendererChoice::Auto, outputSize)->getName());
    if (gl::getCapabilities().isSoftwareRenderer)
        return {description, "This is a software renderer. If there is a GPU, install its driver."};
    return {description, gl::getCapabilities().hasCompute
                             ? ""
                             : "The faster splat renderer needs OpenGL 4.3. Update the driver."};
}

CheckResult checkInput(const AudioInput& input) {
    const std::unique_ptr<RealtimeAudioSource> audio = openRealtimeSource(input);
    Meters meter;
    for (const Stopwatch stopwatch; stopwatch.getElapsed() < kCaptureDuration && !audio->isLost();
         sleepFor(50ms))
        meter.pushSamples(audio->read(stopwatch.getElapsed()).samples);
    if (audio->isLost())
        return {audio->getStatus(),
                "Connect it, or choose another with --input; `orbitone devices` lists them."};
    const float peak = meter.getPeakDb();
    if (peak <= Meters::kFloorDb)
        return {audio->getStatus() + ": silent",
                "Play audio, and check the cable and the system's mute setting."};
    const std::string description = formatText("{}: peak {:.0f} dB", audio->getStatus(), peak);
    if (meter.isClipping()) return {description, "The input is clipping. Lower the source level."};
    return {description, peak < kQuietDb ? "The input level is very low. Raise the source level." : ""};
}

CheckResult checkMidi() {
    const auto ports = runWithTimeout(3s, scanMidiPorts);
    if (!ports) throw Error("the MIDI port scan timed out");
    const std::vector<std::string>& names = *ports;
    return {names.empty() ? "no ports; a controller can be connected at any time" : joinStrings(names, ", ")};
}

CheckResult checkDisk() {
    const std::filesystem::path workingDirectory = std::filesystem::current_path();
    const auto freeBytes = static_cast<double>(std::filesystem::space(workingDirectory).available);
    return {formatText("{:.1f} GB free in {}", freeBytes / 1e9, workingDirectory.string()),
            freeBytes < kLowDiskBytes
                ? "A PNG recording can fill that within minutes. Free disk space, or record to .mp4."
                : ""};
}

CheckResult checkConfig(const SettingsFile& settings) {
    if (!settings.getErrorMessage().empty()) throw Error("{}", settings.getErrorMessage());
    const std::vector<std::string> names = listUserPresetNames();
    for (const std::string& name : names) loadPreset(name);
    return {formatText("{} user presets and {} MIDI mappings in {}", names.size(),
                       settings.getLoadedSettings().mappings.size(), getConfigDirectory().string())};
}

}  // namespace orbitone
