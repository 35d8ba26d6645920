#include "gpu/program.hpp"

#include <array>

#include "core/error.hpp"
#include "gpu/context.hpp"
#include "gpu/shader_source.hpp"
#include "gpu/uniforms_to_varyings.hpp"
#include "gpu/workarounds.hpp"

namespace orbitone::gl {
namespace {

using InfoLog = std::array<char, 4096>;

void compileAndAttach(GLuint program, std::string_view path, const std::string& source) {
    const GLuint shader = glCreateShader(path.ends_with(".vert")   ? GL_VERTEX_SHADER
                                         : path.ends_with(".frag") ? GL_FRAGMENT_SHADER
                                         : path.ends_with(".geom") ? GL_GEOMETRY_SHADER
                                                                   : GL_COMPUTE_SHADER);
    const char* const text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // deferred until the program is deleted
    GLint isCompiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    if (isCompiled != 0) return;
    InfoLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error("the driver could not compile {}: {}", path, log.data());
}

void compileAndLink(GLuint program, const ShaderStages& stages, std::span<const std::string> sources) {
    for (std::size_t index = 0; index < stages.size(); ++index)
        compileAndAttach(program, stages[index], sources[index]);
    if (stages.back().ends_with(".geom")) {
        const char* const captured = "captured";
        glTransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    }
    glLinkProgram(program);
    GLint isLinked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked != 0) return;
    InfoLog log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw Error("the driver could not link {}: {}", stages.back(), log.data());
}

std::vector<ActiveUniform> getActiveUniforms(GLuint program) {
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    std::vector<ActiveUniform> uniforms;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 128> nameBuffer{};
        ActiveUniform& uniform = uniforms.emplace_back();
        glGetActiveUniform(program, index, nameBuffer.size(), nullptr, &uniform.length, &uniform.type,
                           nameBuffer.data());
        const std::string_view name = nameBuffer.data();
        uniform.name = name.substr(0, name.find('['));
    }
    return uniforms;
}

}  // namespace

Program::Program(const ShaderStages& stages, std::string_view preamble) {
    std::vector<std::string> sources;
    // A uniform that the vertex shader also declares cannot be forwarded, so it gets no preamble.
    for (const std::string_view path : stages)
        sources.push_back(loadShaderSource(path, path == kFullscreenVertexShader ? "" : preamble));
    compileAndLink(id_, stages, sources);
    if (hasUniformsToVaryingsPragma(sources.front()) && getWorkarounds().forwardUniformsAsVaryings) {
        constexpr int kReservedComponentCount = 24;  // at most, with room for packing
        convertUniformsToVaryings(sources.front(), sources.back(), getActiveUniforms(id_),
                                  getInteger(GL_MAX_VARYING_COMPONENTS) - kReservedComponentCount);
        glDeleteProgram(std::exchange(id_, glCreateProgram()));
        compileAndLink(id_, stages, sources);
    }
    queryUniforms();
}

void Program::queryUniforms() {
    use();
    GLint unitCount = 0;
    for (const auto& [name, type, length] : getActiveUniforms(id_)) {
        Uniform uniform{.location = glGetUniformLocation(id_, name.c_str())};
        if (type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_RECT || type == GL_SAMPLER_2D_SHADOW ||
            type == GL_UNSIGNED_INT_SAMPLER_BUFFER) {
            // Texture unit 0 is reserved for uploads.
            glUniform1i(uniform.location, ++unitCount);
            uniform.textureUnit = static_cast<GLuint>(unitCount);
        }
        uniforms_[name.substr(0, name.find(kForwardedSuffix))] = uniform;
    }
}

GLint Program::getLocation(std::string_view name) const {
    const auto found = uniforms_.find(name);
    return found == uniforms_.end() ? -1 : found->second.location;
}

void Program::setUniform(std::string_view name, const Texture& texture, SamplerMode samplerMode) const {
    const auto found = uniforms_.find(name);
    if (found == uniforms_.end()) return;
    glBindSampler(found->second.textureUnit, samplerMode == SamplerMode::Linear ? linearSampler_.getId() : 0);
    glActiveTexture(GL_TEXTURE0 + found->second.textureUnit);
    texture.bind();
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace orbitone::gl
