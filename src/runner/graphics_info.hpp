#pragma once

#include "core/format.hpp"
#include "gpu/capabilities.hpp"
#include "gpu/context.hpp"

namespace orbitone {

/// Formats the GPU, the OpenGL version and `particleRenderer` (`splat` or `points`). GL thread only.
inline std::string formatGraphicsInfo(std::string_view particleRenderer) {
    return formatText("{}, OpenGL {}, {} renderer", gl::getCapabilities().rendererName,
                      reinterpret_cast<const char*>(glGetString(GL_VERSION)), particleRenderer);
}

}  // namespace orbitone
