#include "window/window.hpp"

#include <GLFW/glfw3.h>

#include "control/keys.hpp"
#include "core/error.hpp"
#include "gpu/context.hpp"
#include "gpu/context_versions.hpp"

namespace orbitone {
namespace {

Window& getWindowOwner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

}  // namespace

Window::Window(std::optional<Size> size, const Window* sharedWindow) : window_(nullptr, glfwDestroyWindow) {
    constexpr std::pair<int, int> kHints[] = {{GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE},
                                              {GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE},
                                              {GLFW_DEPTH_BITS, 0},
                                              {GLFW_STENCIL_BITS, 0},
                                              {GLFW_AUTO_ICONIFY, GLFW_FALSE},
                                              {GLFW_VISIBLE, GLFW_FALSE}};
    for (const auto& [hint, value] : kHints) glfwWindowHint(hint, value);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, size ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "orbitone");
    const auto [width, height] = size.value_or(kDefaultSize);
    for (const auto& [major, minor] : gl::kContextVersions) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        window_.reset(glfwCreateWindow(width, height, "Orbitone", nullptr,
                                       sharedWindow != nullptr ? sharedWindow->window_.get() : nullptr));
        if (window_) break;
    }
    if (!window_)
        throw Error("cannot open a window with OpenGL 3.3 or later ({})", WindowSystem::getLastError());
    makeCurrent();
    if (sharedWindow == nullptr) gl::loadFunctions(glfwGetProcAddress);
    glfwSwapInterval(sharedWindow == nullptr ? 1 : 0);
    presenter_ = std::make_unique<Presenter>();
    updateCachedSizes();
    installCallbacks();
}

Window::~Window() {
    makeCurrent();
    presenter_.reset();
}

void Window::installCallbacks() {
    GLFWwindow* const window = window_.get();
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
        getWindowOwner(source).handleKey(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(window, [](GLFWwindow* source, unsigned codepoint) {
        getWindowOwner(source).pendingInput_.emplace_back(CharacterTyped{codepoint});
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
        getWindowOwner(source).handlePointerMove({x, y});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int) {
        getWindowOwner(source).pendingInput_.emplace_back(MouseButtonChanged{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* source, double, double wheelDelta) {
        getWindowOwner(source).pendingInput_.emplace_back(WheelScrolled{static_cast<float>(wheelDelta)});
    });
    glfwSetDropCallback(window, [](GLFWwindow* source, int pathCount, const char** paths) {
        for (const char* const path : std::span(paths, static_cast<std::size_t>(pathCount)))
            getWindowOwner(source).pendingCommands_.emplace_back(OpenFile{path});
    });
    glfwSetWindowCloseCallback(window,
                               [](GLFWwindow* source) { getWindowOwner(source).isCloseRequested_ = true; });
    glfwSetFramebufferSizeCallback(
        window, [](GLFWwindow* source, int, int) { getWindowOwner(source).updateCachedSizes(); });
    glfwSetWindowIconifyCallback(window, [](GLFWwindow* source, int isIconified) {
        getWindowOwner(source).isMinimised_ = isIconified == GLFW_TRUE;
    });
}

void Window::updateCachedSizes() {
    glfwGetWindowSize(window_.get(), &windowSize_.width, &windowSize_.height);
    glfwGetFramebufferSize(window_.get(), &framebufferSize_.width, &framebufferSize_.height);
}

void Window::handleKey(int key, int scancode, int action, int modifiers) {
    // GLFW key codes are positions in the US layout. Letter keys are remapped to the active layout.
    const char* const keyName = glfwGetKeyName(key, scancode);
    if (keyName != nullptr && keyName[0] >= 'a' && keyName[0] <= 'z') key = GLFW_KEY_A + keyName[0] - 'a';
    const bool isDown = action != GLFW_RELEASE;
    pendingInput_.emplace_back(
        KeyChanged{key, modifiers, isDown,
                   isDown ? findKeyCommand(key, modifiers, action == GLFW_REPEAT) : std::nullopt});
}

void Window::handlePointerMove(glm::dvec2 position) {
    pendingInput_.emplace_back(PointerMoved{
        position * (static_cast<double>(framebufferSize_.width) / std::max(windowSize_.width, 1))});
}

void Window::makeCurrent() const { glfwMakeContextCurrent(window_.get()); }
void Window::swapBuffers() const { glfwSwapBuffers(window_.get()); }

void Window::show() {
    if (std::exchange(isVisible_, true)) return;
    glfwShowWindow(window_.get());
    isMinimised_ = false;
    updateCachedSizes();
}

void Window::hide() {
    leaveFullscreen();
    if (std::exchange(isVisible_, false)) glfwHideWindow(window_.get());
}

void Window::raiseAndFocus() {
    if (std::exchange(isMinimised_, false)) glfwRestoreWindow(window_.get());
    glfwFocusWindow(window_.get());
}

void Window::centreOnMonitor(const Monitor& monitor) const {
    const auto [x, y, monitorSize] = monitor.bounds;
    Size size = getBounds().size;
    if (size.width > monitorSize.width || size.height > monitorSize.height) {
        size = computeLetterbox(size, monitorSize).size;
        glfwSetWindowSize(window_.get(), size.width, size.height);
    }
    glfwSetWindowPos(window_.get(), x + (monitorSize.width - size.width) / 2,
                     y + (monitorSize.height - size.height) / 2);
}

void Window::enterFullscreen(const Monitor& monitor) {
    if (getFullscreenMonitor() == monitor.handle) return;
    leaveFullscreen();
    // Some window managers fill whichever monitor the window is on, so it is moved first.
    if (!isVisible_ || !findContainingMonitor({&monitor, 1})) centreOnMonitor(monitor);
    show();
    windowedBounds_ = getBounds();
    const auto [width, height] = monitor.bounds.size;
    glfwSetWindowMonitor(window_.get(), monitor.handle, 0, 0, width, height,
                         monitor.refreshRate > 0 ? monitor.refreshRate : GLFW_DONT_CARE);
}

void Window::leaveFullscreen() const {
    const auto [x, y, size] = windowedBounds_;
    if (getFullscreenMonitor() != nullptr)
        glfwSetWindowMonitor(window_.get(), nullptr, x, y, size.width, size.height, GLFW_DONT_CARE);
}

void Window::setCursorVisible(bool isVisible) const {
    glfwSetInputMode(window_.get(), GLFW_CURSOR, isVisible ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
}

void Window::setTitle(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(window_.get(), title.c_str());
    title_ = title;
}

GLFWmonitor* Window::getFullscreenMonitor() const { return glfwGetWindowMonitor(window_.get()); }

std::optional<Monitor> Window::findContainingMonitor(std::span<const Monitor> monitors) const {
    const Rectangle windowBounds = getBounds();
    for (const Monitor& monitor : monitors) {
        if (monitor.bounds.containsCentreOf(windowBounds)) return monitor;
    }
    return std::nullopt;
}

Rectangle Window::getBounds() const {
    Rectangle bounds;
    glfwGetWindowPos(window_.get(), &bounds.x, &bounds.y);
    glfwGetWindowSize(window_.get(), &bounds.size.width, &bounds.size.height);
    return bounds;
}

std::optional<Size> Window::getFramebufferSize() const {
    return isVisible_ && !isMinimised_ && framebufferSize_.getArea() > 0 ? std::optional(framebufferSize_)
                                                                         : std::nullopt;
}

float Window::getContentScale() const {
    float contentScale = 1;
    glfwGetWindowContentScale(window_.get(), &contentScale, nullptr);
    return contentScale;
}

}  // namespace orbitone
