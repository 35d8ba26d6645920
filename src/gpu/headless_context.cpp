#include "gpu/headless_context.hpp"

#include "core/error.hpp"
#include "gpu/context.hpp"
#include "gpu/context_versions.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

namespace orbitone::gl {

HeadlessContext::HeadlessContext() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint deviceCount = 0;
    if (queryDevices != nullptr) queryDevices(devices.size(), devices.data(), &deviceCount);
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(deviceCount))) {
        if (!createContext(device)) continue;
        loadFunctions(eglGetProcAddress);
        return;
    }
    throw Error(
        "no usable OpenGL: no EGL device supports version 3.3 core; install your GPU's driver, or Mesa");
}

bool HeadlessContext::createContext(void* device) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return false;
    eglBindAPI(EGL_OPENGL_API);
    for (const auto& [major, minor] : kContextVersions) {
        const std::array<EGLint, 5> attributes{EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION,
                                               minor, EGL_NONE};
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context_ != EGL_NO_CONTEXT)
            return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
    }
    eglTerminate(display_);
    return false;
}

// The display is not terminated, since every context on the device shares it.
HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

}  // namespace orbitone::gl
