#include "platform/screen_saver.hpp"

#include <X11/Xlib.h>

namespace orbitone {

ScreenSaverInhibitor::ScreenSaverInhibitor() {
    if (Display* const display = XOpenDisplay(nullptr))
        connection_ = std::shared_ptr<Display>(display, XCloseDisplay);
}

void ScreenSaverInhibitor::resetIdleTimer() const {
    auto* const display = static_cast<Display*>(connection_.get());
    if (display == nullptr) return;
    XResetScreenSaver(display);
    XFlush(display);
}

}  // namespace orbitone
