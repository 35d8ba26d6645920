#pragma once

#include <filesystem>
#include <memory>

#include "audio/io/audio_device.hpp"
#include "audio/io/realtime_audio_source.hpp"

// Thread safety: the functions may block on a device or a file, so call them off the render thread.
namespace orbitone {

/// The selection made by `--input`. A value type.
struct AudioInput {
    enum class Kind { None, Demo, File, Device };

    Kind kind = Kind::Device;
    std::string name;  // the path, or the device's name; empty for the default device
    SourceMatch sourceMatch = SourceMatch::Exact;

    [[nodiscard]] std::filesystem::path getFilePath() const { return kind == Kind::File ? name : ""; }
};

/// Whether the extension is that of an audio or video file. `--input` and dropped files need none.
bool hasAudioExtension(const std::filesystem::path& path);

/// Throws InputError unless `path` yields at least one audio frame.
void requirePlayableFile(const std::filesystem::path& path);

enum class MissingDevicePolicy { Wait, Reject };

/// Throws InputError for a file that cannot be played or a device number that does not exist.
AudioInput parseAudioInput(const std::string& text, MissingDevicePolicy policy);

/// Opens `input` for offline reading from its start. A device is first recorded for `captureDuration`.
std::unique_ptr<AudioSource> openOfflineSource(const AudioInput& input, Seconds captureDuration);

std::unique_ptr<RealtimeAudioSource> openRealtimeSource(const AudioInput& input);

}  // namespace orbitone
