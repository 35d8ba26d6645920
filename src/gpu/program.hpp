#pragma once

#include <glm/glm.hpp>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "gpu/objects.hpp"

namespace orbitone::gl {

/// Paths under shaders/; the extension selects the stage. If the last is a geometry shader, its output
/// `captured` is recorded by transform feedback.
using ShaderStages = std::vector<std::string_view>;

inline constexpr std::string_view kFullscreenVertexShader = "gpu/fullscreen.vert";

/// The stages of a fullscreen pass.
inline ShaderStages makeFullscreenStages(std::string_view fragmentShader) {
    return {kFullscreenVertexShader, fragmentShader};
}

enum class SamplerMode { Default, Linear };

/// A linked program. setUniform() requires it to be in use, and ignores inactive uniforms.
/// Not thread-safe: use it on the thread whose GL context is current.
class Program {
public:
    explicit Program(const ShaderStages& stages, std::string_view preamble = "");
    ~Program() { glDeleteProgram(id_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(id_); }

    /// Returns -1 for an inactive uniform.
    [[nodiscard]] GLint getLocation(std::string_view name) const;

    void setUniform(std::string_view name, float value) const { glUniform1f(getLocation(name), value); }
    void setUniform(std::string_view name, int value) const { glUniform1i(getLocation(name), value); }
    void setUniform(std::string_view name, unsigned value) const { glUniform1ui(getLocation(name), value); }
    void setUniform(std::string_view name, Size size) const {
        glUniform2i(getLocation(name), size.width, size.height);
    }
    void setUniform(std::string_view name, glm::vec2 value) const {
        glUniform2fv(getLocation(name), 1, &value.x);
    }
    void setUniform(std::string_view name, glm::vec4 value) const {
        glUniform4fv(getLocation(name), 1, &value.x);
    }
    void setUniform(std::string_view name, std::span<const glm::vec4> values) const {
        glUniform4fv(getLocation(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void setUniform(std::string_view name, const glm::mat3& value) const {
        glUniformMatrix3fv(getLocation(name), 1, GL_FALSE, &value[0].x);
    }
    void setUniform(std::string_view name, const glm::mat4& value) const {
        glUniformMatrix4fv(getLocation(name), 1, GL_FALSE, &value[0].x);
    }
    void setUniform(std::string_view name, const Texture& texture,
                    SamplerMode samplerMode = SamplerMode::Default) const;

private:
    struct Uniform {
        GLint location = -1;
        GLuint textureUnit = 0;
    };

    void queryUniforms();

    GLuint id_ = glCreateProgram();
    Sampler linearSampler_ = makeLinearSampler();
    std::map<std::string, Uniform, std::less<>> uniforms_;
};

}  // namespace orbitone::gl
