#pragma once

#include <optional>
#include <string_view>

#include "core/size.hpp"

struct GLFWmonitor;

// Display server queries that GLFW lacks. Main thread only, while GLFW is initialised.
namespace orbitone {

/// Records the display server's errors for its lifetime; by default, Xlib terminates the process. Traps must
/// not be nested.
class DisplayErrorTrap {
public:
    DisplayErrorTrap();
    DisplayErrorTrap(const DisplayErrorTrap&) = delete;
    DisplayErrorTrap& operator=(const DisplayErrorTrap&) = delete;
    ~DisplayErrorTrap();

    /// Returns whether an error has occurred since the last call.
    static bool pollError();
};

/// The physical size that `monitor` reports, if any. GLFW substitutes an estimate, which it does not update
/// when the video mode changes.
std::optional<Size> queryMonitorMillimetres(GLFWmonitor* monitor);

/// Whether the same monitor can have a name other than `outputName` when it reconnects. Thread-safe.
bool isOutputNameUnstable(std::string_view outputName);

}  // namespace orbitone
