#pragma once

#include <glad/gl.h>

#include <string>
#include <string_view>

// These functions act on the calling thread's current GL context.

namespace orbitone::gl {

/// Loads the GL entry points, detects the capabilities and enables KHR_debug where the driver has it.
/// Throws Error if the context is older than OpenGL 3.3.
void loadFunctions(GLADloadfunc loader);

int getInteger(GLenum name);

/// Throws Error, naming `operation`, if OpenGL has recorded an error since the last call. With KHR_debug,
/// the message includes the driver's description.
void checkErrors(std::string_view operation);

}  // namespace orbitone::gl
