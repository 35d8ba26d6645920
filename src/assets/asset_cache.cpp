#include "assets/asset_cache.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <typeindex>
#include <vector>

#include "core/error.hpp"

namespace orbitone {
namespace {

struct CachedAsset;

struct CachedFile {
    FileBytes bytes;
    std::mutex mutex;  // guards `assets`, and is held while decoding
    std::vector<std::weak_ptr<const CachedAsset>> assets;
};

/// A file that a decoder requested by its relative path. `file` is null if it could not be read.
struct AssetDependency {
    std::string relativePath;
    std::shared_ptr<CachedFile> file;
};

struct CachedAsset {
    std::shared_ptr<CachedFile> file;
    std::type_index type;
    std::string options;
    std::vector<AssetDependency> dependencies;  // in the order in which they were read
    std::shared_ptr<const void> asset;
};

std::atomic<std::size_t> assetDecodeCount = 0;

/// The first live entry that satisfies `predicate`, or null. Removes the expired ones.
template <typename Entry>
std::shared_ptr<Entry> findLiveEntry(std::vector<std::weak_ptr<Entry>>& entries, auto predicate) {
    std::erase_if(entries, [](const std::weak_ptr<Entry>& entry) { return entry.expired(); });
    for (const std::weak_ptr<Entry>& reference : entries) {
        if (std::shared_ptr<Entry> entry = reference.lock(); entry && predicate(*entry)) return entry;
    }
    return nullptr;
}

// The bytes are compared, not hashed: files almost always differ in size, and no collision is possible.
std::shared_ptr<CachedFile> internFile(FileBytes bytes) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<CachedFile>> files;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<CachedFile> file = findLiveEntry(
        files, [&](const CachedFile& other) { return other.bytes == bytes || *other.bytes == *bytes; });
    if (!file) {
        file = std::make_shared<CachedFile>(std::move(bytes));
        files.push_back(file);
    }
    return file;
}

bool isUnchanged(const AssetDependency& dependency, const AssetSource& source) {
    try {
        return internFile(source.read(dependency.relativePath)) == dependency.file;
    } catch (const InputError&) {
        return dependency.file == nullptr;
    }
}

}  // namespace

FileBytes internFileBytes(FileBytes bytes) {
    const std::shared_ptr<CachedFile> file = internFile(std::move(bytes));
    return {file, file->bytes.get()};
}

std::size_t getAssetDecodeCount() { return assetDecodeCount; }

std::shared_ptr<const void> findOrDecodeAsset(const AssetSource& source, const std::type_info& type,
                                              const std::string& options, const AssetDecoder& decode) {
    const std::shared_ptr<CachedFile> file = internFile(source.read(""));
    const std::scoped_lock lock(file->mutex);
    const std::shared_ptr<const CachedAsset> cached =
        findLiveEntry(file->assets, [&](const CachedAsset& entry) {
            return entry.type == type && entry.options == options &&
                   std::ranges::all_of(entry.dependencies, [&](const AssetDependency& dependency) {
                       return isUnchanged(dependency, source);
                   });
        });
    if (cached) return {cached, cached->asset.get()};

    const auto entry = std::make_shared<CachedAsset>(file, type, options);
    const auto readAndRecord = [&](const std::string& relativePath) {
        if (relativePath.empty()) return file->bytes;
        AssetDependency& dependency = entry->dependencies.emplace_back(relativePath);
        dependency.file = internFile(source.read(relativePath));
        return dependency.file->bytes;
    };
    ++assetDecodeCount;
    entry->asset = decode({source.name, readAndRecord});
    file->assets.push_back(entry);
    return {entry, entry->asset.get()};
}

}  // namespace orbitone
