#include "video/output/codec.hpp"

#include <array>

#include "core/error.hpp"

namespace orbitone {
namespace {

// No codec uses B-frames or lookahead, so a file can be truncated at any key frame and resumed.
constexpr std::array kCodecs{
    Codec{.name = "h264",
          .extension = ".mp4",
          .opaquePixelFormat = "yuv420p",
          .sizeAlignment = 2,
          .videoOptions = "-c:v libx264 -bf 0",
          .offlineOptions = "-preset fast -crf 16",
          .liveOptions = "-preset ultrafast -crf 18",
          .audioOptions = "-c:a aac -b:a 256k"},
    Codec{.name = "prores",
          .extension = ".mov",
          .opaquePixelFormat = "yuv444p10le",
          .alphaPixelFormat = "yuva444p10le",
          .videoOptions = "-c:v prores_ks -profile:v 4444 -qscale:v 4",
          .audioOptions = "-c:a pcm_s24le"},
    Codec{.name = "hap",
          .extension = ".mov",
          .opaquePixelFormat = "rgba",
          .alphaPixelFormat = "rgba",
          .sizeAlignment = 4,
          .videoOptions = "-c:v hap",
          .opaqueOptions = "-format hap_q",
          .alphaOptions = "-format hap_alpha",
          .audioOptions = "-c:a pcm_s24le"},
    Codec{.name = "vp9",
          .extension = ".webm",
          .opaquePixelFormat = "yuv420p",
          .alphaPixelFormat = "yuva420p",
          .videoOptions = "-c:v libvpx-vp9 -b:v 0 -crf 20 -row-mt 1 -auto-alt-ref 0 -lag-in-frames 0",
          .offlineOptions = "-deadline good -cpu-used 4",
          .liveOptions = "-deadline realtime -cpu-used 8",
          .audioOptions = "-c:a libopus -b:a 192k"}};

}  // namespace

const Codec* findCodec(std::string_view extension, const std::optional<std::string>& name) {
    for (const Codec& codec : kCodecs) {
        if (name ? codec.name != *name : codec.extension != extension) continue;
        if (codec.extension != extension)
            throw InputError("--codec {} requires an output path with the extension {}", codec.name,
                             codec.extension);
        return &codec;
    }
    if (name) throw InputError("invalid --codec '{}': expected h264, prores, hap or vp9", *name);
    return nullptr;
}

}  // namespace orbitone
