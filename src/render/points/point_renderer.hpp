#pragma once

#include "render/appearance.hpp"
#include "render/points/point_rasterizer.hpp"

namespace orbitone {

/// Draws particles as points, at an exposure that is independent of their count and the output size.
/// Use it on the GL thread only.
class PointRenderer {
public:
    PointRenderer(RendererChoice choice, Size outputSize);

    [[nodiscard]] std::string_view getRasterizerName() const { return rasterizer_->getName(); }
    [[nodiscard]] bool supportsSize(Size outputSize) const { return rasterizer_->supportsSize(outputSize); }
    void resize(Size outputSize);

    /// Compiles and uploads what `instance` needs, so that it starts without a stall.
    void prepare(Simulation& simulation, const PresetInstance& instance);
    void prepareUberShader(Simulation& simulation, const PresetInstance& instance);

    /// Skips the slots that draw instances. Large points are rasterized at a lower resolution, so the result
    /// may be smaller than the output.
    HdrImage render(const FrameView& view, const PresetTransition& transition);

    auto& getPrograms(this auto& self) { return self.programs_; }

private:
    void warmUp(const gl::Program& program, Simulation& simulation, const PresetInstance& instance);

    Size outputSize_;
    std::unique_ptr<PointRasterizer> rasterizer_;
    ShaderVariantCache programs_;
    Appearance appearance_;
};

}  // namespace orbitone
