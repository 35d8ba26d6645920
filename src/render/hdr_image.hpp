#pragma once

#include <optional>

#include "gpu/pass.hpp"
#include "gpu/program.hpp"

namespace orbitone {

/// A non-owning view of linear HDR color with premultiplied alpha: the input and output of the render passes.
/// It is valid until the pass that returned it runs again.
struct HdrImage {
    const gl::Texture* texture = nullptr;
    Size size;                // of the valid area, at the texture's origin
    bool isSplat = false;     // `texture` is the splat buffer
    bool isResolved = false;  // `texture` is a rectangle texture that a pass may filter
    /// If set, the image covers only this region of the frame, and the rest is black.
    std::optional<gl::Region> viewport;
    /// If set, it is added to the color. Requires `isResolved`.
    const gl::Texture* bloom = nullptr;

    static HdrImage fromTarget(const gl::RenderTarget& target) {
        return {.texture = &target.texture, .size = target.size, .isResolved = true};
    }
};

/// The variants of a fullscreen pass that includes shaders/render/hdr_image.glsl, one per kind of HdrImage.
/// Each compiles at its first use. Use it on the GL thread only.
class HdrImagePrograms {
public:
    explicit HdrImagePrograms(std::string_view fragmentShader, std::string preamble = "")
        : fragmentShader_(fragmentShader), preamble_(std::move(preamble)) {}

    /// Binds the variant that reads `image`, and sets the image's uniforms.
    const gl::Program& use(const HdrImage& image, gl::SamplerMode samplerMode = gl::SamplerMode::Default);

private:
    std::string_view fragmentShader_;
    std::string preamble_;
    std::map<std::string_view, gl::Program> programs_;  // by the macro that selects the variant
};

}  // namespace orbitone
