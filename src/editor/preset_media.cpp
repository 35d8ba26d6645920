#include "editor/preset_media.hpp"

#include "platform/durable_file.hpp"
#include "platform/file_stamp.hpp"
#include "preset/preset_builder.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

using MediaFiles = std::map<fs::path, const std::string*>;  // by relative path

/// Whether each of `files` is absent from `directory` or already there.
bool canStoreFiles(const fs::path& directory, const MediaFiles& files) {
    return std::ranges::all_of(files, [&](const auto& file) {
        const fs::path path = directory / file.first;
        return !fs::exists(fs::symlink_status(path)) || hasContents(path, *file.second);
    });
}

}  // namespace

std::vector<fs::path> listMediaPaths(const Preset& preset) {
    std::vector<fs::path> paths;
    for (const auto& [id, text] : preset.texts) {
        if (getParameter(id).descriptor.isFile && !text.empty()) paths.emplace_back(text);
    }
    return paths;
}

void copyMediaBesidePreset(Preset& preset, ParameterId id, const fs::path& presetPath) {
    const fs::path original = preset.getText(id);
    const std::string& name = getParameter(id).name;
    MediaFiles files;
    for (const auto& [key, bytes] : preset.files) {
        if (isFileKeyOf(key, id))
            files[key == name ? original.filename() : fs::path(key.substr(name.size() + 1))] = bytes.get();
    }
    const fs::path presetDirectory = fs::absolute(presetPath).lexically_normal().parent_path();
    const bool isInside = std::ranges::starts_with(original, presetDirectory);
    if (files.empty() || (isInside && fs::exists(original))) return;

    const fs::path mediaDirectory = presetDirectory / presetPath.filename().replace_extension(".media");
    fs::path directory = mediaDirectory;
    for (int suffix = 2; !canStoreFiles(directory, files); ++suffix)
        directory = mediaDirectory / std::to_string(suffix);
    for (const auto& [path, bytes] : files) {
        if (!fs::exists(directory / path)) writeDurably(directory / path, *bytes);
    }
    preset.texts[id] = (directory / original.filename()).string();
}

}  // namespace orbitone
