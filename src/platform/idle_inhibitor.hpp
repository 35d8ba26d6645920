#pragma once

#include "core/detached_task.hpp"

namespace orbitone {

/// Inhibits the desktop's idle timeout for its lifetime, through org.freedesktop.ScreenSaver on the session
/// bus. A detached thread makes every D-Bus call, so an unresponsive bus or service blocks no caller. Not
/// thread-safe.
class IdleInhibitor {
public:
    IdleInhibitor();

private:
    DetachedThread thread_;
};

}  // namespace orbitone
