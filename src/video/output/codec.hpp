#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orbitone {

/// A video codec and its container. Each `...Options` member holds space-separated ffmpeg options.
struct Codec {
    std::string_view name;
    std::string_view extension;
    std::string_view opaquePixelFormat;
    std::string_view alphaPixelFormat;  // empty if the codec has no alpha channel
    int sizeAlignment = 1;
    std::string_view videoOptions;
    std::string_view opaqueOptions;
    std::string_view alphaOptions;
    std::string_view offlineOptions;
    std::string_view liveOptions;
    std::string_view audioOptions;

    [[nodiscard]] std::string_view getContainer() const { return extension.substr(1); }
};

/// Returns the codec `name`, or the default codec for `extension`, or null if `extension` is not a video
/// container's. Throws InputError if `name` is unknown or does not match `extension`. Thread-safe.
const Codec* findCodec(std::string_view extension, const std::optional<std::string>& name);

}  // namespace orbitone
