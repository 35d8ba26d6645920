// drop_file WINDOW PATH: drops a file on an X11 window with the XDND protocol.
#include <X11/Xlib.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

int main(int argumentCount, char** arguments) {
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr || argumentCount != 3) return 1;
    std::string uri = "file://";
    for (const unsigned char character : std::string(arguments[2])) {
        std::array<char, 4> escaped{};
        std::snprintf(escaped.data(), escaped.size(), "%%%02X", character);
        uri += character == '/' ? "/" : escaped.data();
    }
    const Window targetWindow = std::strtoul(arguments[1], nullptr, 10);
    const Window sourceWindow = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const auto internAtom = [&](const char* name) { return XInternAtom(display, name, False); };
    const auto sendClientMessage = [&](const char* name, long flags, long detail) {
        XEvent event{.xclient = {.type = ClientMessage,
                                 .window = targetWindow,
                                 .message_type = internAtom(name),
                                 .format = 32,
                                 .data = {.l = {static_cast<long>(sourceWindow), flags, detail}}}};
        XSendEvent(display, targetWindow, False, 0, &event);
    };
    constexpr long kXdndVersion = 5L << 24;
    XSetSelectionOwner(display, internAtom("XdndSelection"), sourceWindow, CurrentTime);
    sendClientMessage("XdndEnter", kXdndVersion, static_cast<long>(internAtom("text/uri-list")));
    sendClientMessage("XdndDrop", 0, CurrentTime);

    for (XEvent event{}; event.type != ClientMessage; XNextEvent(display, &event)) {
        if (event.type != SelectionRequest) continue;
        const XSelectionRequestEvent& request = event.xselectionrequest;
        XChangeProperty(display, targetWindow, request.property, request.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(uri.c_str()), static_cast<int>(uri.size()));
        XEvent reply{.xselection = {.type = SelectionNotify,
                                    .requestor = targetWindow,
                                    .selection = request.selection,
                                    .target = request.target,
                                    .property = request.property}};
        XSendEvent(display, targetWindow, False, 0, &reply);
    }
    XCloseDisplay(display);
    return 0;
}
