#pragma once

#include <span>
#include <string>
#include <vector>

#include "window/rectangle.hpp"

struct GLFWmonitor;

namespace orbitone {

/// Initialises GLFW for its lifetime, which every window and monitor requires. Main thread only.
class WindowSystem {
public:
    /// Throws Error if there is no display.
    WindowSystem();
    WindowSystem(const WindowSystem&) = delete;
    WindowSystem& operator=(const WindowSystem&) = delete;
    ~WindowSystem();

    /// Dispatches pending events to the windows. Returns whether a monitor was connected or disconnected.
    static bool pollEvents();
    static std::string getLastError();
};

struct Monitor {
    GLFWmonitor* handle = nullptr;  // valid until the next `pollEvents`
    std::string name;
    Rectangle bounds;
    int refreshRate = 0;  // in Hz; 0 if unknown
    Size physicalSizeMm;  // physical size; estimated if unreported, as on many projectors
};

/// Returns the physical size of `resolution` at 96 DPI.
Size estimatePhysicalSizeMm(Size resolution);

/// Returns the connected monitors, with the primary monitor first.
std::vector<Monitor> listMonitors();

std::vector<std::string> listMonitorNames(std::span<const Monitor> monitors);

/// `selector` is a 1-based index or a substring of a name. Throws InputError, which lists the monitors.
Monitor findMonitor(const std::string& selector);

}  // namespace orbitone
