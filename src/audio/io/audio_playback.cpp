#include "audio/io/audio_playback.hpp"

#include <algorithm>
#include <cmath>
#include <semaphore>

#include "audio/io/audio_convert.hpp"
#include "audio/io/stereo_mixer.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/sample_ring.hpp"
#include "core/time.hpp"

namespace orbitone {
namespace {

constexpr std::int64_t kBlockFrames = 1024;
constexpr Seconds kDecodeInterval = 50ms;
constexpr Seconds kDecodeRetryInterval = 1s;
constexpr Seconds kPrimingTimeout = 1s;

}  // namespace

struct AudioPlayback::PlaybackState {
    explicit PlaybackState(std::unique_ptr<AudioSource> audioSource) : source(std::move(audioSource)) {}

    void runDecoder(const std::stop_token& stopToken) {
        for (bool isPrimed = false; !stopToken.stop_requested();) {
            try {
                decodeAhead(stopToken);
                if (!std::exchange(isPrimed, true)) primed.release();
                sleepFor(kDecodeInterval, stopToken);
            } catch (const std::exception& error) {
                if (!hasFailed.exchange(true)) logLine(error.what());
                source->rewind();
                sleepFor(kDecodeRetryInterval, stopToken);
            }
        }
    }

    void decodeAhead(const std::stop_token& stopToken) {
        while (!stopToken.stop_requested() && decoded.getFreeCapacity() >= decodeBuffer.size()) {
            std::size_t count = source->read(decodeBuffer);
            if (count == 0) {
                source->rewind();
                count = source->read(decodeBuffer);
            }
            if (count == 0) return;
            decoded.write(std::span(decodeBuffer).first(count));
            hasFailed = false;
        }
    }

    /// Plays `frameCount` frames, into `output` unless that is empty. The audio callback and the render
    /// thread can both call it while the device connects or disconnects; the second caller then does nothing.
    void advance(std::int64_t frameCount, std::span<float> output, int outputChannelCount) {
        std::fill(output.begin(), output.end(), 0.0F);
        if (isAdvancing.test_and_set()) return;
        for (std::int64_t offset = 0; offset < frameCount; offset += kBlockFrames) {
            auto block = std::span(playBuffer)
                             .first(format.toSampleCount(std::min(frameCount - offset, kBlockFrames)));
            block = block.first(decoded.read(block));
            played.write(block);
            if (output.empty()) continue;
            const AudioFormat mixedFormat = getMixedFormat(format);
            const auto mixedBlock =
                std::span(mixBuffer).first(mixedFormat.toSampleCount(format.toFrameCount(block.size())));
            mixer.mix(block, format, 0, mixedBlock);
            remixChannels(mixedBlock, mixedFormat.channelCount, output.subspan(offset * outputChannelCount),
                          outputChannelCount);
        }
        isAdvancing.clear();
    }

    std::unique_ptr<AudioSource> source;
    AudioFormat format = source->getFormat();
    SampleRing decoded{format.toSampleCount(format.countFramesIn(kBufferDuration))};
    SampleRing played{format.toSampleCount(format.countFramesIn(kBufferDuration))};
    std::vector<float> decodeBuffer = std::vector<float>(format.toSampleCount(kBlockFrames));
    std::vector<float> playBuffer = decodeBuffer;
    std::vector<float> mixBuffer = decodeBuffer;
    StereoMixer mixer;
    std::atomic_flag isAdvancing;
    std::binary_semaphore primed{0};  // released when `decoded` has first been filled
    std::atomic<bool> hasFailed = false;
};

AudioPlayback::AudioPlayback(std::unique_ptr<AudioSource> source, std::string name)
    : name_(std::move(name)),
      state_(std::make_shared<PlaybackState>(std::move(source))),
      decoderThread_(0s,
                     [state = state_](const std::stop_token& stopToken) { state->runDecoder(stopToken); }) {
    std::ignore = state_->primed.try_acquire_for(kPrimingTimeout);
    outputStream_.emplace(
        StreamDirection::Output, [state = state_](const auto& devices) -> std::optional<StreamConfig> {
            std::optional<AudioDevice> device = findDevice(devices, "");
            if (!device) return std::nullopt;
            const AudioFormat format{state->format.sampleRate, std::min(device->format.channelCount, 2)};
            device->format = format;
            return StreamConfig{*device, [state, format](std::span<const float>, std::span<float> output) {
                                    state->advance(format.toFrameCount(output.size()), output,
                                                   format.channelCount);
                                }};
        });
}

AudioBlock AudioPlayback::read(Seconds time) {
    const AudioFormat format = state_->format;
    const std::int64_t elapsedFrames = advanceClock(time, format);
    std::int64_t frameCount = 0;
    if (outputStream_->isRunning()) {
        // The device consumes audio in bursts, ahead of playback. Reads follow the clock instead, and
        // converge on a delay of one output latency.
        const std::int64_t availableFrames = format.toFrameCount(state_->played.size());
        const std::int64_t latencyFrames = format.countFramesIn(outputStream_->getLatency());
        frameCount = std::clamp<std::int64_t>(
            elapsedFrames + (availableFrames - elapsedFrames - latencyFrames) / 8, 0, availableFrames);
    } else {
        state_->advance(elapsedFrames, {}, 0);
        frameCount = format.toFrameCount(state_->played.size());
    }
    AudioBlock block{format, std::vector<float>(format.toSampleCount(frameCount))};
    state_->played.read(block.samples);
    return block;
}

bool AudioPlayback::isLost() const { return state_->hasFailed; }

std::string AudioPlayback::getStatus() const {
    if (isLost()) return formatText("cannot decode {}; retrying", name_);
    return formatText("playing {}{}", name_, outputStream_->isRunning() ? "" : " (no audio output device)");
}

}  // namespace orbitone
