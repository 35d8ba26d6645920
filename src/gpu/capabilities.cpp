#include "gpu/capabilities.hpp"

#include <glad/gl.h>

namespace orbitone::gl {
namespace {

Capabilities& getMutableCapabilities() {
    static Capabilities capabilities;
    return capabilities;
}

}  // namespace

const Capabilities& getCapabilities() { return getMutableCapabilities(); }

void detectCapabilities() {
    const std::string name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    getMutableCapabilities() = {.rendererName = name,
                                .isSoftwareRenderer = name.starts_with("llvmpipe") || name == "softpipe",
                                .hasCompute = GLAD_GL_VERSION_4_3 != 0,
                                .hasDebugOutput = glGetDebugMessageLog != nullptr};
}

}  // namespace orbitone::gl
