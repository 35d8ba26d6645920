#include "audio/io/portaudio.hpp"

#include <portaudio.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <semaphore>

#include "audio/io/jack_monitor.hpp"
#include "audio/io/pulse_client.hpp"
#include "core/detached_task.hpp"
#include "core/stopwatch.hpp"
#include "platform/alsa_route.hpp"

namespace orbitone {
namespace {

constexpr Seconds kPollInterval = 20ms;
constexpr Seconds kReopenInterval = 700ms;
constexpr Seconds kStallTimeout = 1s;
constexpr Seconds kFirstAttemptTimeout = 3s;
constexpr Seconds kStopTimeout = 500ms;

/// PortAudio is not thread-safe, so every call holds this mutex.
std::mutex portAudioMutex;

std::mutex lastScanMutex;
std::vector<AudioDevice> lastScan;

std::vector<AudioDevice> listDevices(StreamDirection direction) {
    const bool isInput = direction == StreamDirection::Input;
    std::vector<AudioDevice> devices;
    for (int index = 0; index < Pa_GetDeviceCount(); ++index) {
        const PaDeviceInfo& info = *Pa_GetDeviceInfo(index);
        const PaHostApiInfo& host = *Pa_GetHostApiInfo(info.hostApi);
        const std::string name = info.name;
        int channelCount = isInput ? info.maxInputChannels : info.maxOutputChannels;
        if (channelCount == 0) continue;
        // ALSA's plugin devices report dozens of channels, regardless of the hardware.
        const bool isAlsaPlugin = host.type == paALSA && !name.contains("(hw:");
        if (isAlsaPlugin) channelCount = std::min(channelCount, 2);
        devices.push_back({name,
                           host.name,
                           {static_cast<int>(info.defaultSampleRate), channelCount},
                           index == (isInput ? Pa_GetDefaultInputDevice() : Pa_GetDefaultOutputDevice()),
                           index,
                           isInput && isAlsaPlugin ? findAlsaServerRoute(name) : std::nullopt});
    }
    return isInput ? addServerSources(std::move(devices), PulseClient().queryState()) : devices;
}

/// Does nothing, and returns false, if a JACK server that PortAudio knew has died: it would abort the
/// process.
bool stopPortAudio() {
    if (Pa_HostApiTypeIdToHostApiIndex(paJACK) >= 0 && !isJackAlive()) return false;
    Pa_Terminate();
    return true;
}

/// PortAudio refreshes its device list only when it is initialised.
void restartPortAudio() {
    if (!stopPortAudio()) return;
    monitorJackServer();
    Pa_Initialize();
}

/// Lists the input devices, and caches the list for getCachedInputDevices().
std::vector<AudioDevice> refreshInputDevices() {
    std::vector<AudioDevice> devices = listDevices(StreamDirection::Input);
    const std::scoped_lock lock(lastScanMutex);
    lastScan = devices;
    return devices;
}

}  // namespace

std::vector<AudioDevice> getCachedInputDevices() {
    const std::scoped_lock lock(lastScanMutex);
    return lastScan;
}

std::vector<AudioDevice> listInputDevices() {
    const auto scan = [] {
        const std::scoped_lock lock(portAudioMutex);
        restartPortAudio();
        return refreshInputDevices();
    };
    return runWithTimeout(5s, scan).value_or(std::vector<AudioDevice>());
}

void shutDownAudio() {
    runWithTimeout(300ms, [] {
        const std::scoped_lock lock(portAudioMutex);
        return stopPortAudio();
    });
}

struct ReconnectingStream::Worker {
    StreamDirection direction = StreamDirection::Input;
    Configurator configurator;
    StreamConfig config;
    std::atomic<unsigned> blockCount = 0;
    std::atomic<int> connectionCount = 0;
    std::atomic<Seconds> latency;
    std::atomic<bool> isRunning = false;
    std::binary_semaphore firstAttemptFinished{0};
    bool hasAttempted = false;
    std::stop_token stopToken;

    static int onBlock(const void* input, void* output, unsigned long frameCount,
                       const PaStreamCallbackTimeInfo* /*time*/, PaStreamCallbackFlags /*flags*/,
                       void* worker) {
        Worker& self = *static_cast<Worker*>(worker);
        const std::size_t count =
            self.config.device.format.toSampleCount(static_cast<std::int64_t>(frameCount));
        self.config.onBlock({static_cast<const float*>(input), input != nullptr ? count : 0},
                            {static_cast<float*>(output), output != nullptr ? count : 0});
        ++self.blockCount;
        return paContinue;
    }

    void finishAttempt() {
        if (!std::exchange(hasAttempted, true)) firstAttemptFinished.release();
    }

    void run(std::stop_token token) {
        stopToken = std::move(token);
        const std::scoped_lock lock(portAudioMutex);
        while (!stopToken.stop_requested()) {
            if (hasAttempted || Pa_GetDeviceCount() < 0) restartPortAudio();
            const std::vector<AudioDevice> inputs = refreshInputDevices();
            if (auto newConfig =
                    configurator(direction == StreamDirection::Input ? inputs : listDevices(direction))) {
                config = std::move(*newConfig);
                if (config.device.sourceName) {
                    runServerStream(*config.device.sourceName);
                } else {
                    runPortAudioStream();
                }
            }
            finishAttempt();
            sleepFor(kReopenInterval, stopToken);
        }
    }

    void runServerStream(const std::string& sourceName) {
        PulseClient client;
        client.startRecording(sourceName, config.device.format, config.device.name == kSystemOutput,
                              [this](std::span<const float> samples) {
                                  config.onBlock(samples, {});
                                  ++blockCount;
                              });
        monitorStream([&] { return client.pollRecording(kPollInterval); });
    }

    void runPortAudioStream() {
        PaStream* const stream = openStream();
        if (stream == nullptr) return;
        latency = Seconds(Pa_GetStreamInfo(stream)->outputLatency);
        if (Pa_StartStream(stream) == paNoError) {
            monitorStream([&] {
                sleepFor(kPollInterval);
                return Pa_IsStreamActive(stream) == 1;
            });
        }
        if (stopToken.stop_requested())
            Pa_StopStream(stream);  // closing alone would cancel its thread asynchronously
        Pa_CloseStream(stream);
    }

    PaStream* openStream() {
        const bool isInput = direction == StreamDirection::Input;
        const PaDeviceInfo& info = *Pa_GetDeviceInfo(config.device.index);
        // Input needs low latency. Output latency is compensated, so it can be high enough to avoid
        // underruns.
        const PaStreamParameters parameters{config.device.index, config.device.format.channelCount, paFloat32,
                                            isInput ? info.defaultLowInputLatency : 0.08, nullptr};
        PaStream* stream = nullptr;
        const PaError error = Pa_OpenStream(&stream, isInput ? &parameters : nullptr,
                                            isInput ? nullptr : &parameters, config.device.format.sampleRate,
                                            paFramesPerBufferUnspecified, paNoFlag, onBlock, this);
        return error == paNoError ? stream : nullptr;
    }

    /// Returns when the stream fails or a stop is requested. `pollStream` blocks for at most kPollInterval,
    /// and returns whether the stream is active.
    void monitorStream(const std::function<bool()>& pollStream) {
        unsigned lastBlockCount = blockCount;
        // A stalled server leaves the stream active, so progress is measured by counting blocks.
        for (Stopwatch sinceLastBlock; !stopToken.stop_requested() && pollStream();) {
            if (blockCount != lastBlockCount) {
                lastBlockCount = blockCount;
                sinceLastBlock.lap();
                if (!isRunning) ++connectionCount;
                isRunning = true;
                finishAttempt();
            } else if (sinceLastBlock.getElapsed() > (isRunning ? kStallTimeout : 4 * kStallTimeout)) {
                break;  // a suspended device gets a longer timeout to start
            }
        }
        isRunning = false;
    }
};

ReconnectingStream::ReconnectingStream(StreamDirection direction, Configurator configurator)
    : worker_(std::make_shared<Worker>(direction, std::move(configurator))),
      thread_(kStopTimeout,
              [worker = worker_](const std::stop_token& stopToken) { worker->run(stopToken); }) {
    std::ignore = worker_->firstAttemptFinished.try_acquire_for(kFirstAttemptTimeout);
}

bool ReconnectingStream::isRunning() const { return worker_->isRunning; }

int ReconnectingStream::getReconnectCount() const { return std::max(worker_->connectionCount - 1, 0); }

Seconds ReconnectingStream::getLatency() const { return worker_->latency; }

}  // namespace orbitone
