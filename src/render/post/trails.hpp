#pragma once

#include "render/hdr_image.hpp"

namespace orbitone {

/// An exponential moving average of earlier ticks' images, at the output size. Use it on the GL thread only.
class TrailBuffer {
public:
    explicit TrailBuffer(Size outputSize) { resize(outputSize); }

    void resize(Size outputSize);

    /// Sets the trails to mix(image, trails, retention), and returns them.
    HdrImage accumulate(const HdrImage& image, float retention) {
        return blend(image, retention, targets_->trails);
    }

    /// Returns the result of accumulate() without changing the trails.
    HdrImage preview(const HdrImage& image, float retention);

    /// Returns `image` as a filterable texture of the output size, without trails.
    HdrImage resolve(const HdrImage& image) { return resolve(image, targets_->scratch); }
    HdrImage resolve(const HdrImage& image, const gl::RenderTarget& destination) {
        return blend(image, 0, destination);
    }

    [[nodiscard]] HdrImage getImage() const { return HdrImage::fromTarget(targets_->trails); }

    void copyTo(const gl::Texture& destination) const;
    /// Replaces the trails with `source`, scaled to their size.
    void assign(const gl::RenderTarget& source);

    /// Runs each pass once, so that none compiles later.
    void warmUp(const HdrImage& image);

private:
    struct Targets {
        gl::RenderTarget trails;
        gl::RenderTarget scratch;
        gl::RenderTarget lowResolution;
    };

    /// Scales `image` to `destination` and blends it over the contents.
    HdrImage blend(const HdrImage& image, float retention, const gl::RenderTarget& destination);
    HdrImage drawImage(const HdrImage& image, float retention, const gl::RenderTarget& destination,
                       Size viewportSize, gl::SamplerMode samplerMode = gl::SamplerMode::Default);

    HdrImagePrograms programs_{"render/hdr_copy.frag"};
    std::optional<Targets> targets_;
};

}  // namespace orbitone
