#pragma once

#include <memory>

#include "platform/idle_inhibitor.hpp"

namespace orbitone {

/// Prevents screen blanking. GLFW does so only in fullscreen, and leaves display power management on. Not
/// thread-safe.
class ScreenSaverInhibitor {
public:
    ScreenSaverInhibitor();

    /// Call it every few seconds.
    void resetIdleTimer() const;

private:
    std::shared_ptr<void> connection_;
    IdleInhibitor inhibitor_;  // a Wayland desktop ignores the X server's idle timer
};

}  // namespace orbitone
