#include <gtest/gtest.h>

#include "gpu/uniforms_to_varyings.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

TEST(UniformsToVaryings, RespectsTheComponentLimitAndSkipsSharedUniforms) {
    std::string vertex = "uniform vec4 both;\nvoid main() {}";
    std::string fragment = "uniform vec4 many[8]; uniform vec4 few[2]; uniform vec4 both; uniform int one;";
    gl::convertUniformsToVaryings(
        vertex, fragment,
        {{"many", GL_FLOAT_VEC4, 8}, {"few", GL_FLOAT_VEC4, 2}, {"both", GL_FLOAT_VEC4}, {"one", GL_INT}},
        40);
    EXPECT_EQ(fragment, "uniform vec4 many[8]; flat in vec4 few[2]; uniform vec4 both; flat in int one;");
    EXPECT_NE(vertex.find("few = few_forwarded;"), std::string::npos);
}

/// The linked name of the uniform `sampleOffset`, in a program built with the workarounds for `rendererName`.
std::string getLinkedUniformName(const char* rendererName) {
    ensureGlContext();
    const gl::ScopedWorkarounds workarounds(gl::selectWorkarounds(rendererName));
    const gl::Program program(gl::makeFullscreenStages("render/post/bloom_down.frag"));

    const auto id = static_cast<GLuint>(gl::getInteger(GL_CURRENT_PROGRAM));
    for (const char* const name : {"sampleOffset", "sampleOffset_forwarded"}) {
        const GLint location = glGetUniformLocation(id, name);
        if (location >= 0 && location == program.getLocation("sampleOffset")) return name;
    }
    return "";
}

TEST(UniformsToVaryings, AppliesOnlyOnLlvmpipeAndPreservesUniformLookup) {
    EXPECT_EQ(getLinkedUniformName("llvmpipe (LLVM 15.0.6, 256 bits)"), "sampleOffset_forwarded");
    EXPECT_EQ(getLinkedUniformName("NVIDIA GeForce RTX 4070/PCIe/SSE2"), "sampleOffset");
    EXPECT_EQ(getLinkedUniformName("AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49)"), "sampleOffset");
}

}  // namespace
}  // namespace orbitone
