#include "gpu/context.hpp"
#include "gpu/workarounds.hpp"
#include "render/points/point_rasterizer.hpp"

namespace orbitone {
namespace {

constexpr int kGroupWidth = 64;

/// The layout of getSplatIndex() in shaders/render/points/packed_color.glsl.
std::size_t countPaddedPixels(Size size) { return Size{size.width + 2, (size.height / 4 + 2) * 4}.getArea(); }
GLsizeiptr countBufferBytes(Size size) {
    return static_cast<GLsizeiptr>(countPaddedPixels(size) * 2 * sizeof(GLuint));
}

/// Preserves the current program. `byteCount` is a multiple of 16.
void clearInShader(const gl::Program& program, GLsizeiptr byteCount) {
    constexpr GLuint kGroupSize = 256;  // as in render/points/clear.comp
    constexpr GLuint kMaxGroupCount = 65535;
    const auto count = static_cast<GLuint>(byteCount / sizeof(glm::uvec4));
    const auto previousProgram = static_cast<GLuint>(gl::getInteger(GL_CURRENT_PROGRAM));
    program.use();
    program.setUniform("count", count);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glDispatchCompute(std::min((count + kGroupSize - 1) / kGroupSize, kMaxGroupCount), 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glUseProgram(previousProgram);
}

/// Accumulates with a compute shader's atomics into a buffer, which later passes read as a buffer texture.
class SplatRasterizer final : public PointRasterizer {
public:
    SplatRasterizer() {
        if (!gl::getWorkarounds().useClearBufferSubData)
            clearProgram_.emplace(gl::ShaderStages{"render/points/clear.comp"});
    }

    [[nodiscard]] std::string_view getName() const override { return "splat"; }
    [[nodiscard]] gl::ShaderStages getStages() const override { return {"render/points/splat.comp"}; }

    [[nodiscard]] bool supportsSize(Size outputSize) const override {
        return countBufferBytes(outputSize) <= gl::getInteger(GL_MAX_SHADER_STORAGE_BLOCK_SIZE) &&
               countPaddedPixels(outputSize) <=
                   static_cast<std::size_t>(gl::getInteger(GL_MAX_TEXTURE_BUFFER_SIZE));
    }

    void resize(Size outputSize) override {
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer_.getId());
        glBufferData(GL_SHADER_STORAGE_BUFFER, countBufferBytes(outputSize), nullptr, GL_DYNAMIC_COPY);
        gl::checkErrors("allocating the splat buffer");
        bufferTexture_.bind();
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32UI, buffer_.getId());
    }

    void clear(Size size) override {
        size_ = size;
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer_.getId());
        if (clearProgram_) return clearInShader(*clearProgram_, countBufferBytes(size));
        // A queued draw may still be reading the buffer.
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
        glClearBufferSubData(GL_SHADER_STORAGE_BUFFER, GL_R8UI, 0, countBufferBytes(size), GL_RED_INTEGER,
                             GL_UNSIGNED_BYTE, nullptr);
    }

    void draw(const ParticleRange& range) override {
        const int groupCount = (range.columnCount + kGroupWidth - 1) / kGroupWidth;
        glDispatchCompute(static_cast<GLuint>(groupCount), static_cast<GLuint>(range.rows.getCount()), 1);
    }

    HdrImage finish() override {
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
        return {.texture = &bufferTexture_, .size = size_, .isSplat = true};
    }

private:
    std::optional<gl::Program> clearProgram_;
    gl::Buffer buffer_;
    gl::Texture bufferTexture_{GL_TEXTURE_BUFFER};
    Size size_;
};

}  // namespace

std::unique_ptr<PointRasterizer> makeSplatRasterizer() { return std::make_unique<SplatRasterizer>(); }

}  // namespace orbitone
