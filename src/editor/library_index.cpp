#include "editor/library_index.hpp"

#include "core/format.hpp"
#include "editor/preset_media.hpp"
#include "preset/preset_library.hpp"
#include "preset/preset_source.hpp"

namespace orbitone {

std::vector<std::string> listLibraryNames() {
    std::vector<std::string> names = listFactoryPresetNames();
    for (const std::string& name : listUserPresetNames()) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

std::map<std::string, UserPresetStatus> LibraryIndex::scan() {
    std::map<std::string, UserPresetStatus> statuses;
    for (const std::filesystem::path& path : listUserPresetFiles()) {
        ParsedFile& file = files_[path];
        if (const FileStamp stamp = readFileStamp(path); stamp != file.stamp) {
            file = {.stamp = stamp};
            try {
                file.mediaPaths = listMediaPaths(parsePresetWithoutMedia(readPresetSource(path.string())));
            } catch (const std::exception& error) {
                file.error = error.what();
            }
        }
        const std::string name = getPresetName(path);
        UserPresetStatus status{path, file.error, findFactoryPreset(name).has_value()};
        for (const std::filesystem::path& media : file.mediaPaths) {
            std::error_code ignoredError;
            if (!std::filesystem::exists(media, ignoredError))
                status.error = formatText("{} is missing", media.string());
        }
        statuses.emplace(name, std::move(status));
    }
    return statuses;
}

}  // namespace orbitone
