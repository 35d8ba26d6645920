#pragma once

#include <typeinfo>

#include "assets/asset_source.hpp"

// The process-wide cache of file contents and decoded assets, keyed by content. It holds weak references, so
// an entry is freed with its last user, and releasing one takes no lock. The functions are thread-safe, but
// may block: do not call them on the render thread.
namespace orbitone {

/// The one shared copy of `bytes`.
FileBytes internFileBytes(FileBytes bytes);

/// The number of decodes that the cache has started in this process.
std::size_t getAssetDecodeCount();

using AssetDecoder = std::function<std::shared_ptr<const void>(const AssetSource& source)>;

/// The type-erased form of loadCachedAsset().
std::shared_ptr<const void> findOrDecodeAsset(const AssetSource& source, const std::type_info& type,
                                              const std::string& options, const AssetDecoder& decode);

/// Returns `decode(source)`, or an asset in use that has the same type and `options` and was decoded from the
/// same bytes, referenced files included. Either way, `source.read` is called for each of those files.
/// Concurrent loads of one file decode it once. Exceptions from `decode` propagate and are not cached.
template <typename Asset>
std::shared_ptr<const Asset> loadCachedAsset(const AssetSource& source, const std::string& options,
                                             const AssetDecoder& decode) {
    return std::static_pointer_cast<const Asset>(findOrDecodeAsset(source, typeid(Asset), options, decode));
}

}  // namespace orbitone
