#include "video/output/output_guard.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "platform/output_path.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

/// `path` and all of its ancestors.
std::vector<fs::path> listPrefixes(fs::path path) {
    std::vector<fs::path> prefixes;
    for (; path.has_relative_path(); path = path.parent_path()) prefixes.push_back(path);
    return prefixes;
}

bool isWrittenBy(const PngSequence& sequence, const fs::path& resolvedFile) {
    return resolvePath(sequence.getPath()) == resolvedFile.parent_path() &&
           sequence.writesName(resolvedFile.filename());
}

[[noreturn]] void throwCollision(const fs::path& path) {
    throw InputError("{} collides with another output of this command; choose another path", path.string());
}

}  // namespace

void OutputGuard::addInput(const fs::path& path) {
    if (const auto id = getFileId(path)) inputs_.emplace(*id, path);
}

void OutputGuard::addSequence(const PngSequence& sequence) {
    for (const PngSequence& target : {sequence, sequence.getPartial()}) {
        target.forEachReplacedFile([this](const fs::path& file) { requireNotInput(file); });
        directories_.insert_range(listPrefixes(resolvePath(target.getPath())));
        sequences_.push_back(target);
        for (const fs::path& file : files_) {
            if (directories_.contains(file) || isWrittenBy(target, file)) throwCollision(file);
        }
    }
}

void OutputGuard::addFile(const fs::path& path) {
    requireNotInput(path);
    std::error_code errorCode;
    if (fs::is_character_file(path, errorCode)) return;  // /dev/null accepts any number of outputs
    const fs::path resolved = resolvePath(path);
    const std::vector<fs::path> prefixes = listPrefixes(resolved);
    const auto isFile = [this](const fs::path& prefix) { return files_.contains(prefix); };
    const auto writesFile = [&](const PngSequence& sequence) { return isWrittenBy(sequence, resolved); };
    if (directories_.contains(resolved) || std::ranges::any_of(prefixes, isFile) ||
        std::ranges::any_of(sequences_, writesFile))
        throwCollision(path);
    files_.insert(resolved);
    directories_.insert_range(listPrefixes(resolved.parent_path()));
}

void OutputGuard::addStagedFile(const fs::path& path) {
    addFile(path);
    addFile(getPartialPath(path));
}

void OutputGuard::requireNotInput(const fs::path& path) const {
    const auto id = getFileId(path);
    if (id && inputs_.contains(*id))
        throw InputError("writing {} would replace the input {}", path.string(), inputs_.at(*id).string());
}

}  // namespace orbitone
