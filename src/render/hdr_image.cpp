#include "render/hdr_image.hpp"

#include "core/format.hpp"

namespace orbitone {

const gl::Program& HdrImagePrograms::use(const HdrImage& image, gl::SamplerMode samplerMode) {
    const std::string_view macro = image.isSplat            ? "FROM_SPLAT"
                                   : image.bloom != nullptr ? "BLOOM"
                                                            : "FROM_TEXTURE";
    if (!programs_.contains(macro))
        programs_.try_emplace(macro, gl::makeFullscreenStages(fragmentShader_),
                              formatText("#define {}\n{}", macro, preamble_));
    const gl::Program& program = programs_.at(macro);
    program.use();
    program.setUniform("hdrImage", *image.texture, samplerMode);
    program.setUniform("hdrImageSize", glm::vec2(image.size.width, image.size.height));
    if (image.bloom != nullptr) program.setUniform("bloom", *image.bloom, gl::SamplerMode::Linear);
    return program;
}

}  // namespace orbitone
