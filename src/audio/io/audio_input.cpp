#include "audio/io/audio_input.hpp"

#include <algorithm>

#include "audio/io/audio_capture.hpp"
#include "audio/io/audio_convert.hpp"
#include "audio/io/audio_file.hpp"
#include "audio/io/audio_playback.hpp"
#include "audio/io/demo_track.hpp"
#include "audio/io/silent_audio_source.hpp"
#include "audio/io/wav_writer.hpp"
#include "core/error.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "platform/atomic_file.hpp"

namespace orbitone {
namespace {

/// A mistyped file name must be an error, not a device to wait for.
bool isFileArgument(const std::string& text) {
    std::error_code error;
    if (std::filesystem::is_regular_file(text, error)) return true;
    const std::filesystem::path path = text;
    return hasAudioExtension(path) || path.is_absolute() ||
           std::filesystem::is_directory(path.parent_path(), error);
}

AudioInput parseDeviceInput(const std::string& text, MissingDevicePolicy policy) {
    constexpr auto kDevice = AudioInput::Kind::Device;
    const std::vector<AudioDevice> devices = listInputDevices();
    std::vector<std::string> names;
    names.reserve(devices.size());
    for (const AudioDevice& device : devices) names.push_back(device.name);
    // JACK names its microphones `system`.
    const std::string name = toLowerCase(text) == "system" ? std::string(kSystemOutput) : text;
    if (const auto number = tryParseNumber<std::size_t>(name)) {
        if (*number >= 1 && *number <= names.size()) return {kDevice, names[*number - 1]};
    } else if (const auto device = findDevice(devices, name, SourceMatch::Partial)) {
        return {kDevice, device->name};
    } else if (policy == MissingDevicePolicy::Wait) {
        return {kDevice, name, SourceMatch::Partial};
    }
    throw InputError("there is no audio file or input device '{}'; the devices are: {}", text,
                     toPrintable(formatNumberedList(names)));
}

std::unique_ptr<AudioSource> recordDevice(const AudioInput& input, Seconds duration) {
    AudioCapture capture(input.name, input.sourceMatch);
    if (capture.isLost()) throw Error("cannot open input '{}'", input.name);
    logMessage("{} for {}", capture.getStatus(), formatDuration(duration));
    const PendingFile temporaryFile(std::filesystem::temp_directory_path() / "");
    {
        WavWriter wav(temporaryFile.getTemporaryPath(), capture.read(0s).format);
        AudioConverter converter(wav.getFormat());
        const Stopwatch stopwatch;
        while (static_cast<double>(wav.getFrameCount()) < duration.count() * wav.getFormat().sampleRate) {
            throwIfInterrupted();
            sleepFor(50ms);
            const AudioBlock block = capture.read(stopwatch.getElapsed());
            wav.write(converter.convert(block.samples, block.format));
        }
    }
    if (capture.isLost() || capture.getReconnectCount() > 0)
        logMessage("input '{}' was disconnected, so part of the audio is silence", input.name);
    return std::make_unique<AudioFile>(
        temporaryFile.getTemporaryPath());  // stays readable after the file is deleted
}

}  // namespace

bool hasAudioExtension(const std::filesystem::path& path) {
    constexpr std::string_view kExtensions =
        " .3g2 .3gp .aac .ac3 .adts .aif .aifc .aiff .alac .amr .ape .asf .au .avi .bwf .caf .dff .dsf .dts "
        ".dv"
        " .eac3 .ec3 .f4v .flac .flv .it .m2ts .m3u8 .m4a .m4b .m4r .m4v .mka .mkv .mlp .mod .mov .mp2 .mp3 "
        ".mp4"
        " .mpa .mpc .mpeg .mpg .mts .mxf .nut .oga .ogg .ogv .opus .ra .rf64 .rm .s3m .shn .snd .spx .tak "
        ".thd"
        " .ts .tta .vob .voc .w64 .wav .wave .weba .webm .wma .wmv .wv .xm ";
    return kExtensions.contains(formatText(" {} ", toLowerCase(path.extension().string())));
}

void requirePlayableFile(const std::filesystem::path& path) {
    AudioFile file(path);
    std::vector<float> firstFrame(file.getFormat().toSampleCount(1));
    if (file.read(firstFrame) == 0)
        throw InputError("{} contains no audio frames", toPrintable(path.string()));
}

AudioInput parseAudioInput(const std::string& text, MissingDevicePolicy policy) {
    if (text == "none") return {AudioInput::Kind::None, text};
    if (text == "demo") return {AudioInput::Kind::Demo, text};
    if (isFileArgument(text)) {
        requirePlayableFile(text);
        return {AudioInput::Kind::File, text};
    }
    return parseDeviceInput(text, policy);
}

std::unique_ptr<AudioSource> openOfflineSource(const AudioInput& input, Seconds captureDuration) {
    if (input.kind == AudioInput::Kind::None) return std::make_unique<SilentAudioSource>();
    if (input.kind == AudioInput::Kind::Demo) return std::make_unique<DemoTrack>();
    if (input.kind == AudioInput::Kind::File) return std::make_unique<AudioFile>(input.name);
    return recordDevice(input, captureDuration);
}

std::unique_ptr<RealtimeAudioSource> openRealtimeSource(const AudioInput& input) {
    if (input.kind == AudioInput::Kind::None) return std::make_unique<NullRealtimeSource>();
    if (input.kind == AudioInput::Kind::Device)
        return std::make_unique<AudioCapture>(input.name, input.sourceMatch);
    return std::make_unique<AudioPlayback>(openOfflineSource(input, 0s),
                                           std::filesystem::path(input.name).filename().string());
}

}  // namespace orbitone
