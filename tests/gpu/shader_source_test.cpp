#include "gpu/shader_source.hpp"
#include "core/format.hpp"
#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

using Shaders = TemporaryDirectoryTest;

TEST_F(Shaders, AllPassTheReferenceValidator) {
    const PresetPtr preset = loadPreset("orbit");
    const PresetInstance instance(preset, 1);
    const std::string workaroundDefines = [] {
        const gl::ScopedWorkarounds llvmpipe(gl::selectWorkarounds("llvmpipe"));
        return gl::makeWorkaroundDefines();
    }();
    const gl::ScopedWorkarounds noWorkarounds({});
    int count = 0;
    for (const EmbeddedFile& file : getShaderFiles()) {
        if (file.path.ends_with(".glsl")) continue;
        const ShaderVariantCache programs({file.path});
        const std::string common = "const bool kTransparent = true, kDithers = true;\n";
        for (const std::string& preamble :
             {programs.makePreamble(nullptr),
              programs.makePreamble(&instance) + "#define FROM_SPLAT\n#define RING\n#define BLOOM\n",
              programs.makePreamble(&instance) + "#define SHADOW\n#define BLOOM\n" + workaroundDefines}) {
            std::ofstream(directory /
                          formatText("{}-{}", ++count, std::filesystem::path(file.path).filename().string()))
                << gl::loadShaderSource(file.path, common + preamble);
        }
    }
    std::filesystem::current_path(directory);
    EXPECT_GT(count, 60);
    EXPECT_EQ(std::system("glslangValidator * >log"), 0) << readFileContents("log");
    std::filesystem::current_path("/");
}

}  // namespace
}  // namespace orbitone
