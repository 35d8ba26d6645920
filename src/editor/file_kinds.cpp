#include "editor/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "audio/io/audio_input.hpp"
#include "core/text.hpp"

namespace orbitone {

std::optional<FileKind> detectFileKind(const std::filesystem::path& path) {
    const std::string extension = toLowerCase(path.extension().string());
    if (extension == ".toml") return FileKind::Preset;
    constexpr std::array kImageExtensions{".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp"};
    if (std::ranges::contains(kImageExtensions, extension)) return FileKind::Image;
    if (extension == ".glb" || extension == ".gltf") return FileKind::Model;
    return hasAudioExtension(path) ? std::optional(FileKind::Track) : std::nullopt;
}

Assignments makeMediaEdit(const std::filesystem::path& file, FileKind kind, const ParameterValues& base) {
    if (kind == FileKind::Model) return {"body.model=" + file.string(), "body.clip=", "body.kind=mesh"};
    if (base.getChoice<ParticleType>() == ParticleType::Sprite) return {"body.image=" + file.string()};
    Assignments edit{"shape.image=" + file.string(), "shape.kind=image"};
    // Without these, the forces of a preset that has no shape would disperse the image.
    if (base["shape.pull"] == 0) edit.insert(edit.end(), {"shape.pull=200", "emit.from=shape"});
    return edit;
}

}  // namespace orbitone
