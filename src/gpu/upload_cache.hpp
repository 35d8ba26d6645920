#pragma once

#include <map>
#include <memory>

namespace orbitone {

/// Caches the GPU copy of each image or model for the lifetime of the asset. Not thread-safe.
template <typename Asset, typename Uploaded>
class UploadCache {
public:
    const Uploaded& operator[](const std::shared_ptr<const Asset>& asset) {
        std::erase_if(uploads_, [](const auto& entry) { return entry.first.expired(); });
        return uploads_.try_emplace(asset, *asset).first->second;
    }

private:
    std::map<std::weak_ptr<const Asset>, Uploaded, std::owner_less<>> uploads_;
};

}  // namespace orbitone
