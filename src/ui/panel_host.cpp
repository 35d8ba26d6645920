#include "ui/panel_host.hpp"

#include "core/format.hpp"
#include "core/log.hpp"

namespace orbitone {
namespace {

// In its own window, an idle panel redraws at a reduced rate, to leave time for the output.
constexpr Seconds kMinRedrawInterval = 25ms;
constexpr Seconds kMaxRedrawInterval = 200ms;
constexpr double kRedrawIntervalPerDrawTime = 12;

constexpr Seconds kCloseNoticeDuration = 10s;
constexpr std::string_view kCloseNotice = "close ignored: Ctrl+Q quits";

}  // namespace

PanelHost::PanelHost(WindowLayout& windowLayout, bool isEnabled)
    : windowLayout_(windowLayout),
      isEnabled_(isEnabled),
      isOverlayRequested_(isEnabled && !windowLayout.isFullscreen()) {}

void PanelHost::selectHostWindow() {
    Window& output = windowLayout_.getOutputWindow();
    Window* host = windowLayout_.getPanelWindow();
    // If the operator's monitor disconnects, the panel must not appear on the projector.
    if (host != nullptr) isOverlayRequested_ = false;
    const bool needsOverlay =
        isOverlayRequested_ || (host == nullptr && panel_.isQuitDialogOpen() && canRevealOverlay());
    if (needsOverlay && canFitPanel(output.getFramebufferSize().value_or(Size()))) host = &output;
    output.setCursorVisible(host == &output || output.getFullscreenMonitor() == nullptr);
    if (host == nullptr) panel_.closeQuitDialog();
    if (std::exchange(hostWindow_, host) == host) return;
    panel_.hide();
    viewportPointer_.isLeftDown = viewportPointer_.isRightDown = false;
    std::vector<Command> ignoredCommands;
    if (host == &output) panel_.pushInput(lastPointerMove_, ignoredCommands);
}

void PanelHost::togglePanel(bool isForced) {
    if (windowLayout_.getPanelWindow() != nullptr) return;
    if (isVisible()) return hideOverlay();
    if (windowLayout_.isPresentationMode() && !isForced)
        return logMessage("Shift+Tab shows the panel, to the audience too");
    if (!canFitPanel(windowLayout_.getOutputWindow().getFramebufferSize().value_or(Size())))
        logMessage("the window is too small for the panel");
    showOverlay();
}

bool PanelHost::canRevealOverlay() const {
    return isEnabled_ && !windowLayout_.isPresentationMode() && !windowLayout_.isFullscreen();
}

void PanelHost::confirmQuit() {
    if (canRevealOverlay())
        windowLayout_.getOutputWindow().raiseAndFocus();  // a minimised window cannot show the panel
    panel_.openQuitDialog();
    selectHostWindow();
    if (isVisible()) {
        hostWindow_->raiseAndFocus();
        logMessage("confirm quitting in the panel");
    } else {
        sinceCloseIgnored_.emplace();
        logLine(kCloseNotice);
    }
}

std::string PanelHost::getCloseNotice() const {
    const bool isRecent = sinceCloseIgnored_ && sinceCloseIgnored_->getElapsed() < kCloseNoticeDuration;
    return std::string(isRecent ? kCloseNotice : "");
}

std::vector<Command> PanelHost::pollCommands(bool isSaving) {
    windowLayout_.pollEvents();
    selectHostWindow();
    std::vector<Command> commands = std::exchange(panelCommands_, {});
    for (Window* const window : {&windowLayout_.getOutputWindow(), windowLayout_.getPanelWindow()}) {
        if (window == nullptr) continue;
        for (const WindowInput& input : window->drainInput()) {
            const auto* const moved = std::get_if<PointerMoved>(&input);
            if (window == hostWindow_) {
                panel_.pushInput(input, commands);
            } else {
                handleOutputInput(input, commands);
            }
            if (moved != nullptr && window == &windowLayout_.getOutputWindow()) lastPointerMove_ = *moved;
        }
        commands.append_range(window->drainCommands());
        if (!window->pollCloseRequest()) continue;
        if (isSaving || windowLayout_.isPresentationMode() || windowLayout_.getProjector().isSelected()) {
            confirmQuit();
        } else {
            commands.emplace_back(AppCommand::Quit);
        }
    }
    return commands;
}

void PanelHost::handleOutputInput(const WindowInput& input, std::vector<Command>& commands) {
    if (std::holds_alternative<CharacterTyped>(input)) return;
    if (const auto* key = std::get_if<KeyChanged>(&input)) {
        if (key->command) commands.push_back(*key->command);
        return;
    }
    const auto* const moved = std::get_if<PointerMoved>(&input);
    const auto* const button = std::get_if<MouseButtonChanged>(&input);
    const auto* const scrolled = std::get_if<WheelScrolled>(&input);
    const auto [x, y, size] = computeLetterbox(
        frameSize_, windowLayout_.getOutputWindow().getFramebufferSize().value_or(frameSize_));
    const glm::vec2 position = moved != nullptr ? moved->position : lastPointerMove_.position;
    viewportPointer_.uv = (position - glm::vec2(x, y)) / glm::vec2(size.width, size.height);
    viewportPointer_.dragDelta = (position - lastPointerMove_.position) / static_cast<float>(size.height);
    viewportPointer_.wheelDelta = scrolled != nullptr ? scrolled->wheelDelta : 0;
    if (button != nullptr && button->button == 0) viewportPointer_.isLeftDown = button->isDown;
    if (button != nullptr && button->button == 1) viewportPointer_.isRightDown = button->isDown;
    viewportPointer_.appendCommands(commands);
}

void PanelHost::presentFrame(const StateSnapshot& state, const gl::RenderTarget& frame) {
    frameSize_ = frame.size;
    selectHostWindow();
    Window& output = windowLayout_.getOutputWindow();
    if (const auto framebufferSize = output.getFramebufferSize(); framebufferSize && hostWindow_ != &output) {
        output.getPresenter().presentFrame(frame, *framebufferSize);
        output.swapBuffers();
    }
    const std::optional<Size> framebufferSize =
        isVisible() ? hostWindow_->getFramebufferSize() : std::nullopt;
    // Discards the input of a minimised panel window, which would otherwise apply when it is restored.
    if (isVisible() && !framebufferSize) panel_.hide();
    if (!framebufferSize) return;
    panel_.updateThumbnails(state, frame);
    if (hostWindow_ == &output) return drawPanel(output, *framebufferSize, state, frame);

    const Seconds redrawInterval =
        std::clamp(kRedrawIntervalPerDrawTime * drawDuration_, kMinRedrawInterval, kMaxRedrawInterval);
    if (sinceLastDraw_.getElapsed() < redrawInterval && !panel_.hasPendingInput()) return;
    sinceLastDraw_.lap();
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    hostWindow_->makeCurrent();
    glWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
    glDeleteSync(fence);
    drawPanel(*hostWindow_, *framebufferSize, state, frame);
    output.makeCurrent();
    drawDuration_ = sinceLastDraw_.getElapsed();
}

void PanelHost::drawPanel(Window& window, Size framebufferSize, const StateSnapshot& state,
                          const gl::RenderTarget& frame) {
    const bool isOverlay = &window == &windowLayout_.getOutputWindow();
    const std::string defaultHint =
        formatText("{}  ·  Ctrl+B always blacks out  ·  Right-click a control for MIDI learn",
                   isOverlay ? "Tab hides the panel  ·  F for fullscreen" : "Shift+F leaves fullscreen");
    panel_.draw(state, frame,
                {window.getPresenter().getCanvas(framebufferSize), window.getContentScale(), defaultHint},
                panelCommands_);
    widgetLayoutFile_.update(panel_.getWidgetLayout());
    window.getPresenter().presentCanvas();
    window.swapBuffers();
}

}  // namespace orbitone
