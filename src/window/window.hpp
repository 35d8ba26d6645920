#pragma once

#include <memory>
#include <utility>

#include "window/input.hpp"
#include "window/monitors.hpp"
#include "window/presenter.hpp"

struct GLFWwindow;

namespace orbitone {

/// A window and its GL context, which the constructor makes current. Initially hidden. Main thread only.
class Window {
public:
    static constexpr Size kDefaultSize{1280, 720};

    /// Without `size`, uses kDefaultSize times the monitor's content scale. A window that shares GL objects
    /// with `sharedWindow` disables vsync, because two synchronised swaps would halve the frame rate.
    explicit Window(std::optional<Size> size, const Window* sharedWindow = nullptr);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Returns the keyboard and mouse events received since the last call.
    std::vector<WindowInput> drainInput() { return std::exchange(pendingInput_, {}); }
    /// Returns a command for each file dropped on the window since the last call.
    std::vector<Command> drainCommands() { return std::exchange(pendingCommands_, {}); }
    /// Returns whether the window has received a close request since the last call.
    bool pollCloseRequest() { return std::exchange(isCloseRequested_, false); }

    void makeCurrent() const;
    Presenter& getPresenter() { return *presenter_; }
    void swapBuffers() const;

    void show();
    void hide();
    /// Restores the window if it is minimised, and requests the keyboard focus.
    void raiseAndFocus();
    /// Also shrinks the window if it is larger than `monitor`.
    void centreOnMonitor(const Monitor& monitor) const;
    void enterFullscreen(const Monitor& monitor);
    void leaveFullscreen() const;
    void setCursorVisible(bool isVisible) const;
    void setTitle(const std::string& title);

    /// Returns null unless the window is fullscreen.
    [[nodiscard]] GLFWmonitor* getFullscreenMonitor() const;
    /// Returns the element of `monitors` that contains the window's centre.
    [[nodiscard]] std::optional<Monitor> findContainingMonitor(std::span<const Monitor> monitors) const;
    [[nodiscard]] Rectangle getBounds() const;
    /// In pixels, which differ from screen coordinates on HiDPI monitors. Empty while minimised or hidden.
    [[nodiscard]] std::optional<Size> getFramebufferSize() const;
    [[nodiscard]] float getContentScale() const;

private:
    void installCallbacks();
    void updateCachedSizes();
    void handleKey(int key, int scancode, int action, int modifiers);
    void handlePointerMove(glm::dvec2 position);

    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    std::unique_ptr<Presenter> presenter_;
    Rectangle windowedBounds_;
    Size windowSize_;  // these four are cached, because a query is a round trip to the display server
    Size framebufferSize_;
    bool isVisible_ = false;
    bool isMinimised_ = false;
    bool isCloseRequested_ = false;
    std::vector<WindowInput> pendingInput_;
    std::vector<Command> pendingCommands_;
    std::string title_;
};

}  // namespace orbitone
