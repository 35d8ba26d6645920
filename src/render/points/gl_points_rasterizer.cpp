#include "render/points/point_rasterizer.hpp"

namespace orbitone {
namespace {

/// Blends `GL_POINTS` additively into a float texture. It needs only OpenGL 3.3.
class GlPointsRasterizer final : public PointRasterizer {
public:
    [[nodiscard]] std::string_view getName() const override { return "points"; }
    [[nodiscard]] gl::ShaderStages getStages() const override {
        return {"render/points/points.vert", "render/points/points.frag"};
    }
    [[nodiscard]] bool supportsSize(Size /*picture*/) const override { return true; }

    // Half floats would saturate at 2048 particles per pixel.
    void resize(Size outputSize) override { target_.emplace(outputSize, GL_RGBA32F, gl::kRectangleTexture); }

    void clear(Size size) override {
        size_ = size;
        gl::beginPass(*target_, size_);
        gl::clearColor();
    }

    void draw(const ParticleRange& range) override {
        gl::beginPass(*target_, size_, gl::BlendMode::Add);
        glDrawArrays(GL_POINTS, 0, range.getTexelCount());
    }

    HdrImage finish() override { return {.texture = &target_->texture, .size = size_}; }

private:
    std::optional<gl::RenderTarget> target_;
    Size size_;
};

}  // namespace

std::unique_ptr<PointRasterizer> makeGlPointsRasterizer() { return std::make_unique<GlPointsRasterizer>(); }

}  // namespace orbitone
