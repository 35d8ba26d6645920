#pragma once

#include <glad/gl.h>

#include <string>
#include <vector>

namespace orbitone::gl {

struct ActiveUniform {
    std::string name;
    GLenum type = 0;
    GLint length = 1;  // of an array
};

/// The suffix that convertUniformsToVaryings() appends to a uniform's name.
inline constexpr std::string_view kForwardedSuffix = "_forwarded";

/// Varyings add a cost per triangle, so only vertex shaders of few, large triangles opt in, with
/// `#pragma uniforms_to_varyings`, which drivers ignore.
bool hasUniformsToVaryingsPragma(std::string_view vertex);

/// Rewrites two shaders so that the vertex shader reads the fragment shader's uniforms and forwards them as
/// flat varyings, up to `maxComponentCount`. See Workarounds::forwardUniformsAsVaryings. Thread-safe.
void convertUniformsToVaryings(std::string& vertex, std::string& fragment,
                               std::vector<ActiveUniform> uniforms, int maxComponentCount);

}  // namespace orbitone::gl
