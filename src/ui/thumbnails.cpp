#include "ui/thumbnails.hpp"

#include <cmath>
#include <filesystem>

#include "core/detached_task.hpp"
#include "core/embedded.hpp"

namespace orbitone {

std::span<const EmbeddedFile> getGalleryFiles();

namespace ui {
namespace {

constexpr Size kCaptureSize{240, 135};
constexpr Seconds kCaptureInterval = 3s;

/// Downsamples `image` by 2 with a box filter, and flips it to bottom row first.
Image downsampleAndFlip(const Image& image) {
    const auto [width, height] = image.size;
    Image result{{width / 2, height / 2}};
    for (int y = result.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < result.size.width; ++x) {
            const Pixel* const topLeft = image.pixels.data() + 2 * y * width + 2 * x;
            result.pixels.emplace_back((glm::ivec4(topLeft[0]) + glm::ivec4(topLeft[1]) +
                                        glm::ivec4(topLeft[width]) + glm::ivec4(topLeft[width + 1])) /
                                       4);
        }
    }
    return result;
}

std::map<std::string, Image> decodeGallery() {
    std::map<std::string, Image> images;
    for (const EmbeddedFile& file : getGalleryFiles())
        images[std::filesystem::path(file.path).stem().string()] =
            downsampleAndFlip(decodeImage(file.text, file.path));
    return images;
}

gl::Texture uploadTexture(const Image& image) {
    gl::Texture texture = gl::makeTexture(image.size, GL_RGBA8);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.size.width, image.size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.pixels.data());
    return texture;
}

}  // namespace

Thumbnails::Thumbnails() : pendingGallery_(std::async(std::launch::async, decodeGallery)) {}

void Thumbnails::update(const SceneStatus& scene, const gl::RenderTarget& frame) {
    if (pendingGallery_.valid()) {
        if (!isReady(pendingGallery_)) return;
        for (const auto& [name, image] : pendingGallery_.get())
            galleryTextures_.emplace(name, uploadTexture(image));
    }
    const Preset& preset = *scene.layer.playingPreset;
    const Seconds time = scene.layer.playingTime;
    if (preset.path.empty() && galleryTextures_.contains(preset.name)) return;
    if (scene.layer.isTransitioning || time < 1s || scene.isBlackout || scene.masterLevel < 1) return;
    if (capturedFrames_.contains(preset.name) && std::chrono::abs(time - lastCaptureTime_) < kCaptureInterval)
        return;

    lastCaptureTime_ = time;
    // Allocates a new texture, because DirtyTileRenderer detects changes by texture name.
    const gl::RenderTarget& capture =
        capturedFrames_.insert_or_assign(preset.name, gl::RenderTarget(kCaptureSize, GL_RGBA8)).first->second;
    const auto [width, height] = frame.size;
    const int cropX = std::max(width - height * kCaptureSize.width / kCaptureSize.height, 0) / 2;
    const int cropY = std::max(height - width * kCaptureSize.height / kCaptureSize.width, 0) / 2;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame.framebuffer.getId());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, capture.framebuffer.getId());
    glBlitFramebuffer(cropX, cropY, width - cropX, height - cropY, 0, 0, kCaptureSize.width,
                      kCaptureSize.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

GLuint Thumbnails::findTexture(const std::string& name) const {
    if (const auto found = capturedFrames_.find(name); found != capturedFrames_.end())
        return found->second.texture.getId();
    const auto found = galleryTextures_.find(name);
    return found != galleryTextures_.end() ? found->second.getId() : 0;
}

}  // namespace ui
}  // namespace orbitone
