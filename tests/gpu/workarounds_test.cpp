#include "gpu/workarounds.hpp"

#include "gpu/object_count.hpp"
#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

const gl::Workarounds kLlvmpipeWorkarounds = gl::selectWorkarounds("llvmpipe (LLVM 15.0.6, 256 bits)");

TEST(Workarounds, AreOffOnOtherDrivers) {
    EXPECT_NE(kLlvmpipeWorkarounds, gl::Workarounds());
    for (const char* name :
         {"NVIDIA GeForce RTX 4070/PCIe/SSE2", "AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49)",
          "Mesa Intel(R) Xe Graphics (TGL GT2)", "softpipe"})
        EXPECT_EQ(gl::selectWorkarounds(name), gl::Workarounds()) << name;
}

TEST(Workarounds, OverrideEndsWithItsScope) {
    ensureGlContext();
    {
        const gl::ScopedWorkarounds outer({.padVertexTextures = true});
        {
            const gl::ScopedWorkarounds inner({});
        }
        EXPECT_EQ(gl::getWorkarounds(), gl::Workarounds{.padVertexTextures = true});
    }
    EXPECT_EQ(gl::getWorkarounds(), gl::selectWorkarounds(gl::getCapabilities().rendererName));
}

CapturedFrame renderWithWorkarounds(const gl::Workarounds& workarounds, const PresetPtr& preset) {
    const gl::ScopedWorkarounds scope(workarounds);
    EngineFixture fixture(
        {preset}, {.particleCount = std::min(preset->particleCount.value_or(4096), 4096), .size = {96, 54}});
    while (fixture.tickCount < 8) fixture.tick({makeBeatSignals(fixture.tickCount)});
    return fixture.captureFrame();
}

TEST(Workarounds, DoNotChangeThePicture) {
    // The near camera culls particles of `orbit`. `crowd` has sorted, animated meshes.
    for (const PresetPtr& preset :
         {loadPreset("orbit", std::vector<std::string>{"camera.distance=1"}), loadPreset("crowd")}) {
        SCOPED_TRACE(preset->name);
        const CapturedFrame expected = renderWithWorkarounds(kLlvmpipeWorkarounds, preset);
        EXPECT_GT(expected.findLitPixels().size(), expected.pixels.size() / 10);
        EXPECT_EQ(
            renderWithWorkarounds({.useFloatBloomTargets = true}, preset).computeMaxDifference(expected), 0);
        EXPECT_LE(renderWithWorkarounds({}, preset).computeMaxDifference(expected), 1) << "half-float bloom";
    }
}

TEST(Workarounds, SnapshotIsTheSameWithAndWithoutPreallocation) {
    EngineFixture fixture("post.trails=1", 64, {16, 9});
    fixture.runTicks(3).captureFrame();
    const int initialObjectCount = gl::countObjects();
    std::vector<std::string> snapshots;
    for (const bool preallocates : {true, false}) {
        const gl::ScopedWorkarounds scope({.preallocateSnapshots = preallocates});
        fixture.engine.updateSnapshotAllocation();
        EXPECT_EQ(gl::countObjects() > initialObjectCount, preallocates);
        std::string& texels = snapshots.emplace_back();
        for (const auto readback = fixture.engine.copySnapshotPlanes(); !readback->isFinished();)
            texels += readback->readStrip().texels;
    }
    EXPECT_EQ(snapshots[0].size(), countSnapshotBytes({8, 8}, {16, 9}));
    EXPECT_EQ(snapshots[0], snapshots[1]);
}

}  // namespace
}  // namespace orbitone
