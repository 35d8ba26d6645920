#pragma once

#include <string>

namespace orbitone::gl {

/// What the driver supports. Its defects and slow paths are in gpu/workarounds.hpp.
struct Capabilities {
    std::string rendererName;  // GL_RENDERER
    bool isSoftwareRenderer = false;
    bool hasCompute = false;      // OpenGL 4.3
    bool hasDebugOutput = false;  // OpenGL 4.3 or KHR_debug
};

/// The capabilities that loadFunctions() found. Use it on the GL thread only.
const Capabilities& getCapabilities();

/// Queries the current context. loadFunctions() calls it.
void detectCapabilities();

}  // namespace orbitone::gl
