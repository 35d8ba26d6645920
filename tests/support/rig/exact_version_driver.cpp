// A library for LD_PRELOAD. It makes every context report exactly the OpenGL version that was requested, as
// NVIDIA's driver does. Mesa returns its newest version instead.
#include <EGL/egl.h>
#include <GLFW/glfw3.h>
#include <dlfcn.h>

#include <array>
#include <cstdio>
#include <string_view>

#define NEXT_DEFINITION(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

using Procedure = void (*)();

int requestedMajor = 0;
int requestedMinor = 0;
decltype(&glGetString) driverGetString = nullptr;

const GLubyte* getString(GLenum name) {
    if (name != GL_VERSION) return driverGetString(name);
    static std::array<char, 32> version;
    std::snprintf(version.data(), version.size(), "%d.%d.0 Exact", requestedMajor, requestedMinor);
    return reinterpret_cast<const GLubyte*>(version.data());
}

Procedure interceptProcedure(std::string_view name, Procedure procedure) {
    if (name != "glGetString") return procedure;
    driverGetString = reinterpret_cast<decltype(driverGetString)>(procedure);
    return reinterpret_cast<Procedure>(getString);
}

}  // namespace

void glfwWindowHint(int hint, int value) {
    if (hint == GLFW_CONTEXT_VERSION_MAJOR) requestedMajor = value;
    if (hint == GLFW_CONTEXT_VERSION_MINOR) requestedMinor = value;
    NEXT_DEFINITION(glfwWindowHint)(hint, value);
}

GLFWglproc glfwGetProcAddress(const char* procname) {
    return interceptProcedure(procname, NEXT_DEFINITION(glfwGetProcAddress)(procname));
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint* attributes) {
    for (const EGLint* attribute = attributes; *attribute != EGL_NONE; attribute += 2) {
        if (*attribute == EGL_CONTEXT_MAJOR_VERSION) requestedMajor = attribute[1];
        if (*attribute == EGL_CONTEXT_MINOR_VERSION) requestedMinor = attribute[1];
    }
    return NEXT_DEFINITION(eglCreateContext)(display, config, shared, attributes);
}

Procedure eglGetProcAddress(const char* procname) {
    return interceptProcedure(procname, NEXT_DEFINITION(eglGetProcAddress)(procname));
}
