#include "platform/display.hpp"

#include <memory>
#include <utility>

#include <GLFW/glfw3.h>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

namespace orbitone {
namespace {

bool hasDisplayError = false;
XErrorHandler previousErrorHandler = nullptr;

}  // namespace

DisplayErrorTrap::DisplayErrorTrap() {
    previousErrorHandler = XSetErrorHandler([](Display*, XErrorEvent*) {
        hasDisplayError = true;
        return 0;
    });
}

DisplayErrorTrap::~DisplayErrorTrap() { XSetErrorHandler(previousErrorHandler); }

bool DisplayErrorTrap::pollError() { return std::exchange(hasDisplayError, false); }

std::optional<Size> queryMonitorMillimetres(GLFWmonitor* monitor) {
    Display* const display = glfwGetX11Display();
    const RROutput output = glfwGetX11Monitor(monitor);
    if (output == None) return std::nullopt;  // the server has no usable RandR
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> resources(
        XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display)), XRRFreeScreenResources);
    const std::unique_ptr<XRROutputInfo, decltype(&XRRFreeOutputInfo)> info(
        XRRGetOutputInfo(display, resources.get(), output), XRRFreeOutputInfo);
    if (!info || info->mm_width == 0 || info->mm_height == 0) return std::nullopt;
    return Size{static_cast<int>(info->mm_width), static_cast<int>(info->mm_height)};
}

// Xwayland numbers its outputs in order of connection.
bool isOutputNameUnstable(std::string_view outputName) { return outputName.starts_with("XWAYLAND"); }

}  // namespace orbitone
