#include "assets/model.hpp"

#include "assets/asset_cache.hpp"
#include "core/format.hpp"
#include "core/log.hpp"

namespace orbitone {

std::shared_ptr<const AnimatedMesh> loadModel(const AssetSource& source, const ModelOptions& options) {
    const std::string optionsKey = formatText("{} {}", options.ignoresRequiredExtensions, options.clip);
    return loadCachedAsset<AnimatedMesh>(source, optionsKey, [&](const AssetSource& file) {
        const BakedAnimation animation = bakeModel(file, options);
        if (animation.frames.size() == 1)
            logMessage("{} has no animation clip; it is drawn as a static mesh", file.name);
        return makeAnimatedMesh(animation);
    });
}

}  // namespace orbitone
