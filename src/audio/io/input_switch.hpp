#pragma once

#include <future>
#include <optional>

#include "audio/io/audio_input.hpp"

namespace orbitone {

/// The live audio input, which can be replaced during playback. The switch runs on another thread, and `read`
/// yields silence until it completes. Not thread-safe.
class InputSwitch {
public:
    explicit InputSwitch(const AudioInput& input);

    /// The current input continues while a file is probed. An unplayable file is logged and ignored.
    void selectInput(const AudioInput& input);
    /// As RealtimeAudioSource::read.
    AudioBlock read(Seconds time);

    [[nodiscard]] const AudioInput& getInput() const { return input_; }
    [[nodiscard]] std::string getStatus() const {
        return current_.audio && !probeResult_.valid() ? current_.audio->getStatus() : "changing the input";
    }
    [[nodiscard]] bool isLost() const { return current_.audio && current_.audio->isLost(); }
    [[nodiscard]] int getReconnectCount() const {
        return previousReconnectCount_ + (current_.audio ? current_.audio->getReconnectCount() : 0);
    }

private:
    struct OpenInput {
        AudioInput input;
        std::unique_ptr<RealtimeAudioSource> audio;
        std::optional<Seconds> startTime;
    };

    static OpenInput reopenInput(OpenInput previous, const AudioInput& input);

    AudioInput input_;
    OpenInput current_;
    NullRealtimeSource silence_;
    std::future<std::optional<AudioInput>> probeResult_;
    std::optional<AudioInput> requestedInput_;
    std::future<OpenInput> openResult_;
    int previousReconnectCount_ = 0;
};

}  // namespace orbitone
