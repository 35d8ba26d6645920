#include "audio/io/audio_capture.hpp"

#include <mutex>

#include "core/format.hpp"
#include "core/sample_ring.hpp"
#include "core/text.hpp"

namespace orbitone {

/// Each connection has its own ring buffer, because a device may reconnect in another format.
struct AudioCapture::Connection {
    explicit Connection(AudioDevice openedDevice)
        : device(std::move(openedDevice)),
          format(device.format),
          ring(format.toSampleCount(format.countFramesIn(kBufferDuration))) {}

    AudioDevice device;
    AudioFormat format;
    SampleRing ring;
};

/// Passes the current connection from the stream's thread to the render thread.
struct AudioCapture::SharedState {
    SharedState(const std::string& name, SourceMatch sourceMatch)
        : selector(name, sourceMatch), connection(std::make_shared<Connection>(AudioDevice{.name = name})) {}

    std::shared_ptr<Connection> getConnection() {
        const std::scoped_lock lock(mutex);
        return connection;
    }

    std::optional<StreamConfig> configureStream(const std::vector<AudioDevice>& devices) {
        const std::optional<AudioDevice> device = selector.selectDevice(devices);
        if (!device) return std::nullopt;
        const auto newConnection = std::make_shared<Connection>(*device);
        const std::scoped_lock lock(mutex);
        connection = newConnection;
        return StreamConfig{*device, [newConnection](std::span<const float> input, std::span<float>) {
                                newConnection->ring.write(input);
                            }};
    }

    DeviceSelector selector;
    std::mutex mutex;
    std::shared_ptr<Connection> connection;
};

AudioCapture::AudioCapture(const std::string& name, SourceMatch sourceMatch)
    : state_(std::make_shared<SharedState>(name, sourceMatch)),
      stream_(StreamDirection::Input,
              [state = state_](const auto& devices) { return state->configureStream(devices); }) {}

AudioBlock AudioCapture::read(Seconds time) {
    const std::shared_ptr<Connection> connection = state_->getConnection();
    const std::size_t elapsedCount = connection->format.toSampleCount(advanceClock(time, connection->format));
    const std::size_t availableCount = connection->ring.size();
    AudioBlock block{connection->format,
                     std::vector<float>(availableCount > 0 || !isLost() ? availableCount : elapsedCount)};
    connection->ring.read(std::span(block.samples).first(availableCount));
    return block;
}

std::string AudioCapture::getStatus() const {
    const std::shared_ptr<Connection> connection = state_->getConnection();
    const AudioDevice& device = connection->device;
    if (device.name.empty()) return "waiting for an audio input (--input demo plays without one)";
    return toPrintable(formatText("{} input '{}'{}", isLost() ? "waiting for" : "listening to", device.name,
                                  device.description.empty() ? "" : formatText(" ({})", device.description)));
}

}  // namespace orbitone
