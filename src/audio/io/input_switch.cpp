#include "audio/io/input_switch.hpp"

#include <utility>

#include "audio/io/portaudio.hpp"
#include "core/detached_task.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

/// Returns `input` if its file can be played.
std::optional<AudioInput> probeFile(const AudioInput& input) try {
    requirePlayableFile(input.getFilePath());
    return input;
} catch (const std::exception& error) {
    if (hasAudioExtension(input.getFilePath())) {
        logMessage("input not changed: {}", error.what());
    } else {
        logMessage("not loaded: {} is not a preset, track, image or model; {}", toPrintable(input.name),
                   error.what());
    }
    return std::nullopt;
}

}  // namespace

InputSwitch::InputSwitch(const AudioInput& input)
    : input_(input), current_{input, openRealtimeSource(input)} {
    // Any other input lists the devices as it opens.
    if (input.kind == AudioInput::Kind::None) runDetached(listInputDevices);
}

void InputSwitch::selectInput(const AudioInput& input) {
    if (input.kind == AudioInput::Kind::File) {
        probeResult_ = runDetached([input] { return probeFile(input); });
    } else {
        probeResult_ = {};
        requestedInput_ = input;
    }
}

AudioBlock InputSwitch::read(Seconds time) {
    if (isReady(probeResult_)) {
        if (std::optional<AudioInput> playable = probeResult_.get()) requestedInput_ = std::move(playable);
    }
    if (isReady(openResult_)) {
        current_ = openResult_.get();
        input_ = current_.input;
        if (current_.audio) previousReconnectCount_ -= current_.audio->getReconnectCount();
    }
    if (requestedInput_ && !openResult_.valid()) {
        previousReconnectCount_ = getReconnectCount();
        openResult_ =
            runDetached([previous = std::exchange(current_, {}), input = *requestedInput_]() mutable {
                return reopenInput(std::move(previous), input);
            });
        requestedInput_.reset();
    }
    AudioBlock silence = silence_.read(time);
    if (!current_.audio) return silence;
    current_.startTime = current_.startTime.value_or(time);
    return current_.audio->read(time - *current_.startTime);
}

InputSwitch::OpenInput InputSwitch::reopenInput(OpenInput previous, const AudioInput& input) {
    try {
        previous = {{AudioInput::Kind::None}};  // PortAudio serves one stream at a time
        listInputDevices();
        return {input, openRealtimeSource(input)};
    } catch (const std::exception& error) {
        logMessage("input not changed: {}", error.what());
    }
    if (!previous.audio) previous.audio = std::make_unique<NullRealtimeSource>();
    return previous;
}

}  // namespace orbitone
