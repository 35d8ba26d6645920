#include "window/monitors.hpp"

#include <GLFW/glfw3.h>

#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "platform/display.hpp"

namespace orbitone {
namespace {

bool haveMonitorsChanged = false;  // global, because GLFW's monitor callback has no user pointer

}  // namespace

Size estimatePhysicalSizeMm(Size resolution) {
    const auto toMillimetres = [](int length) { return length * 254 / 960; };
    return {toMillimetres(resolution.width), toMillimetres(resolution.height)};
}

WindowSystem::WindowSystem() {
    if (glfwInit() == GLFW_FALSE)
        throw Error("cannot open a window ({}); `orbitone render` needs no display", getLastError());
    glfwSetMonitorCallback([](GLFWmonitor*, int) { haveMonitorsChanged = true; });
}

WindowSystem::~WindowSystem() { glfwTerminate(); }

bool WindowSystem::pollEvents() {
    glfwPollEvents();
    return std::exchange(haveMonitorsChanged, false);
}

std::string WindowSystem::getLastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no GLFW error description";
}

// Do not query the work area here: GLFW 3.3 crashes if the monitor was disconnected after its mode was read.
std::vector<Monitor> listMonitors() {
    int monitorCount = 0;
    GLFWmonitor** const handles = glfwGetMonitors(&monitorCount);
    std::vector<Monitor> monitors;
    // GLFW may still list a monitor that was just disconnected, and querying it can be a display server
    // error.
    const DisplayErrorTrap errorTrap;
    for (GLFWmonitor* const handle : std::span(handles, static_cast<std::size_t>(monitorCount))) {
        const GLFWvidmode* const mode = glfwGetVideoMode(handle);
        if (DisplayErrorTrap::pollError() || mode == nullptr || mode->width == 0) continue;  // disconnected
        Monitor monitor{
            handle, glfwGetMonitorName(handle), {.size = {mode->width, mode->height}}, mode->refreshRate};
        glfwGetMonitorPos(handle, &monitor.bounds.x, &monitor.bounds.y);
        monitor.physicalSizeMm =
            queryMonitorMillimetres(handle).value_or(estimatePhysicalSizeMm(monitor.bounds.size));
        if (!DisplayErrorTrap::pollError()) monitors.push_back(std::move(monitor));
    }
    return monitors;
}

std::vector<std::string> listMonitorNames(std::span<const Monitor> monitors) {
    return monitors | std::views::transform(&Monitor::name) | std::ranges::to<std::vector>();
}

Monitor findMonitor(const std::string& selector) {
    const std::vector<Monitor> monitors = listMonitors();
    const std::vector<std::string> names = listMonitorNames(monitors);
    const auto number = tryParseNumber<std::size_t>(selector);
    const std::size_t index = number ? *number - 1 : findByName(names, selector).value_or(names.size());
    if (index >= names.size())
        throw InputError("unknown monitor '{}'; available monitors: {}", selector, formatNumberedList(names));
    return monitors[index];
}

}  // namespace orbitone
