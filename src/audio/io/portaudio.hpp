#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/io/audio_device.hpp"
#include "core/detached_task.hpp"

// PortAudio calls can block for minutes when a sound server dies, so they all run on detached threads, and
// callers wait with a timeout. The free functions are thread-safe.
namespace orbitone {

enum class StreamDirection { Input, Output };

/// Scans for the devices that `--input` can select, in the order that numbers them from 1. Empty if the audio
/// system does not respond within 5 s.
std::vector<AudioDevice> listInputDevices();
/// The result of the last scan, without blocking. A stream also scans each time that it opens.
std::vector<AudioDevice> getCachedInputDevices();

/// Call it just before exiting. A JACK server stalls when a client exits without disconnecting.
void shutDownAudio();

/// The device to open, and the callback for its blocks.
struct StreamConfig {
    AudioDevice device;
    /// Runs in the audio callback, so it must not lock, allocate or do I/O. An input stream passes `input`,
    /// and an output stream `output`. It must own what it uses, since it may outlive the stream object.
    std::function<void(std::span<const float> input, std::span<float> output)> onBlock;
};

/// A stream that reopens its device whenever callbacks stop. Its getters are thread-safe.
class ReconnectingStream {
public:
    /// Called on the stream's thread before each attempt, with the devices present.
    using Configurator = std::function<std::optional<StreamConfig>(const std::vector<AudioDevice>&)>;

    /// Waits up to 3 s for the first attempt, so that isRunning() is valid immediately.
    ReconnectingStream(StreamDirection direction, Configurator configurator);

    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] int getReconnectCount() const;
    /// The delay from filling an output block to its playback.
    [[nodiscard]] Seconds getLatency() const;

private:
    struct Worker;
    std::shared_ptr<Worker> worker_;
    DetachedThread thread_;
};

}  // namespace orbitone
