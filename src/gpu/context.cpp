#include "gpu/context.hpp"

#include "core/error.hpp"
#include "gpu/capabilities.hpp"

namespace orbitone::gl {
namespace {

// Messages go to the context's log and not to a callback, which would need either synchronous output, which
// disables a driver's threading, or locking.
void enableErrorLog() {
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    glEnable(GL_DEBUG_OUTPUT);
}

/// Empties the debug log, and returns its oldest message, which describes the error that glGetError()
/// returns.
std::string drainErrorLog() {
    if (!getCapabilities().hasDebugOutput) return "";
    std::string oldest;
    std::string buffer(static_cast<std::size_t>(getInteger(GL_MAX_DEBUG_MESSAGE_LENGTH)), '\0');
    while (glGetDebugMessageLog(1, static_cast<GLsizei>(buffer.size()), nullptr, nullptr, nullptr, nullptr,
                                nullptr, buffer.data()) != 0) {
        if (oldest.empty()) oldest = buffer.substr(0, buffer.find('\0'));
    }
    return oldest;
}

}  // namespace

void loadFunctions(GLADloadfunc loader) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3))
        throw Error("no usable OpenGL: version 3.3 or later is required");
    detectCapabilities();
    if (getCapabilities().hasDebugOutput) enableErrorLog();
}

int getInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void checkErrors(std::string_view operation) {
    const GLenum code = glGetError();
    if (code == GL_NO_ERROR) return;
    const std::string message = drainErrorLog();
    const std::string details = message.empty() ? "" : ": " + message;
    if (code == GL_OUT_OF_MEMORY) throw Error("the GPU ran out of memory while {}{}", operation, details);
    throw Error("OpenGL reported error {:#x} while {}{}", code, operation, details);
}

}  // namespace orbitone::gl
