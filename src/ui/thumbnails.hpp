#pragma once

#include <future>
#include <map>

#include "assets/image.hpp"
#include "control/state_snapshot.hpp"
#include "gpu/objects.hpp"

namespace orbitone::ui {

/// Preset thumbnails: gallery images for factory presets, and captured frames for other presets once they
/// have played. Render thread only; the gallery is decoded on a worker thread.
class Thumbnails {
public:
    Thumbnails();

    /// Requires the GL context in which `frame` was rendered.
    void update(const SceneStatus& scene, const gl::RenderTarget& frame);

    /// Returns a texture stored bottom row first, or 0 if the preset has no thumbnail.
    [[nodiscard]] GLuint findTexture(const std::string& name) const;

private:
    std::future<std::map<std::string, Image>> pendingGallery_;
    std::map<std::string, gl::Texture> galleryTextures_;
    std::map<std::string, gl::RenderTarget> capturedFrames_;
    Seconds lastCaptureTime_{};
};

}  // namespace orbitone::ui
