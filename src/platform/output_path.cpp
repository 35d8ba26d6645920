#include "platform/output_path.hpp"

#include "core/deflate.hpp"
#include "core/error.hpp"

namespace orbitone {

namespace fs = std::filesystem;

fs::path resolvePath(const fs::path& path) {
    constexpr int kMaxLinkCount = 40;  // as in Linux
    std::error_code error;
    fs::path resolved = fs::absolute(path, error);
    if (error) return "." / path;  // the working directory has been deleted
    for (int linkCount = 0; linkCount < kMaxLinkCount && fs::is_symlink(resolved, error); ++linkCount)
        resolved = resolved.parent_path() / fs::read_symlink(resolved, error);
    const fs::path canonical = fs::weakly_canonical(resolved, error);
    if (!error) resolved = canonical;
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

fs::path getPartialPath(const fs::path& file) {
    constexpr std::size_t kMaxStemBytes = 200;  // a name has at most 255
    std::error_code ignoredError;
    fs::path target = fs::is_symlink(file, ignoredError) ? resolvePath(file) : file;
    std::string stem = target.stem().string();
    if (stem.size() > kMaxStemBytes) stem = formatText("{:08x}", computeCrc32(stem));
    return target.replace_filename(stem + ".orbitone-partial" + target.extension().string());
}

void checkOutputPath(const fs::path& path, bool overwrite) {
    std::error_code ignoredError;
    if (!path.has_filename() || fs::is_directory(path, ignoredError))
        throw InputError("'{}' is not a file", path.string());
    if (!overwrite && fs::exists(path, ignoredError))
        throw InputError("{} already exists; add --overwrite to replace it", path.string());
}

}  // namespace orbitone
