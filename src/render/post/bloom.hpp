#pragma once

#include "gpu/pass.hpp"
#include "gpu/program.hpp"

namespace orbitone {

struct BloomOptions {
    float amount = 0;
    float spread = 0;  // the radius, from narrow (0) to wide (1)
};

/// Bloom from a mip pyramid that starts at a quarter of the output size. Use it on the GL thread only.
class Bloom {
public:
    explicit Bloom(Size outputSize) { resize(outputSize); }
    void resize(Size outputSize);

    /// Returns the bloom to add to `source`. It is valid until the next call.
    const gl::Texture& render(const gl::Texture& source, const BloomOptions& options);

private:
    struct Level {
        gl::RenderTarget downsampled;
        gl::RenderTarget upsampled;
    };

    gl::Program downsampleProgram_{gl::makeFullscreenStages("render/post/bloom_down.frag")};
    gl::Program upsampleProgram_{gl::makeFullscreenStages("render/post/bloom_up.frag")};
    std::vector<Level> levels_;
};

}  // namespace orbitone
