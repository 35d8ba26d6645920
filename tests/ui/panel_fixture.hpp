#pragma once

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include "core/format.hpp"
#include "gpu/headless_context.hpp"
#include "preset/preset_parser.hpp"
#include "ui/panel.hpp"

namespace orbitone {

inline std::vector<std::uint32_t> readCanvasPixels(const gl::RenderTarget& canvas) {
    std::vector<std::uint32_t> pixels(canvas.size.getArea());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas.framebuffer.getId());
    glReadPixels(0, 0, canvas.size.width, canvas.size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
}

/// Drives a Panel by widget name, with window input events, and collects its commands. Nothing applies the
/// commands: a test sets `state` directly.
class PanelFixture : public testing::Test {
protected:
    static constexpr int kLeftButton = 0;
    static constexpr int kRightButton = 1;

    PanelFixture() { selectPreset(addPreset("first")); }

    /// Appends a set list entry, and returns its index.
    std::size_t addPreset(const std::string& name, const std::vector<std::string>& assignments = {}) {
        state.editor.setList.push_back({parsePreset({.text = "version = 1", .name = name}, assignments)});
        return state.editor.setList.size() - 1;
    }

    void selectPreset(std::size_t index) {
        const PresetPtr preset = state.editor.setList.at(index).preset;
        state.scene.layer = {index, index, preset, preset, preset->values, preset->values};
    }

    /// Draws until all input is processed and a new popup has its final position.
    void drawFrames() {
        while (panel.hasPendingInput()) drawFrame();
        drawFrame();
        drawFrame();
    }

    std::optional<Rectangle> findWidget(std::string_view name) {
        drawFrames();
        const auto& widgets = panel.getWidgetLayout().widgets;
        const auto found = std::ranges::find(widgets, name, &WidgetLayout::Widget::name);
        return found != widgets.end() ? std::optional(found->bounds) : std::nullopt;
    }

    /// `fraction` is the horizontal position within the widget. Returns the pointer position.
    glm::vec2 hoverWidget(std::string_view name, float fraction = 0.5F) {
        const std::optional<Rectangle> bounds = findWidget(name);
        if (!bounds) throw std::runtime_error(formatText("no visible widget is named '{}'", name));
        const glm::vec2 position =
            glm::vec2(bounds->x, bounds->y) +
            glm::vec2(bounds->size.width, bounds->size.height) * glm::vec2(fraction, 0.5F);
        pushInput(PointerMoved{position});
        return position;
    }

    void clickWidget(std::string_view name, int button = kLeftButton) { dragWidget(name, {}, button); }

    /// Drags from the widget's centre by `offset`, in panel units.
    void dragWidget(std::string_view name, glm::vec2 offset, int button = kLeftButton) {
        const glm::vec2 start = hoverWidget(name);
        pushInput(MouseButtonChanged{button, true});
        pushInput(PointerMoved{start + offset * computePanelScale(canvas.size, 1)});
        pushInput(MouseButtonChanged{button, false});
        drawFrames();
    }

    /// Opens the drop-down or menu `name`, and clicks its item `label`.
    void selectItem(std::string_view name, std::string_view label) {
        clickWidget(name);
        clickWidget(formatText("{}/{}", name, label));
    }

    void typeText(std::string_view text) {
        for (const char character : text) pushInput(CharacterTyped{static_cast<unsigned>(character)});
        drawFrames();
    }

    void pressKey(int key, const std::optional<Command>& binding = std::nullopt) {
        pushInput(KeyChanged{.key = key, .isDown = true, .command = binding});
        pushInput(KeyChanged{.key = key});
        drawFrames();
    }

    /// Replaces the contents of text field `name`, and presses Enter.
    void enterText(std::string_view name, std::string_view text) {
        clickWidget(name);
        typeText(text);
        pressKey(GLFW_KEY_ENTER);
    }

    void pushInput(const WindowInput& input) { panel.pushInput(input, commands); }

    /// Removes and returns the only pending command. Throws unless there is exactly one, of type `Expected`.
    template <typename Expected>
    Expected popCommand() {
        if (commands.size() != 1)
            throw std::runtime_error(formatText("expected 1 command, got {}", commands.size()));
        return std::get<Expected>(std::exchange(commands, {}).front());
    }

    template <typename Expected>
    Expected popEvent() {
        return std::get<Expected>(popCommand<SceneEvent>());
    }

    gl::HeadlessContext glContext;
    gl::RenderTarget frame{{16, 9}, GL_RGBA8};
    gl::RenderTarget canvas{{640, 360}, GL_RGBA8};  // a 1280 x 720 layout at scale 0.5
    Panel panel;
    StateSnapshot state;
    std::vector<Command> commands;

private:
    void drawFrame() {
        state.time += kFrameInterval;
        panel.draw(state, frame, {canvas}, commands);
    }

    static constexpr Seconds kFrameInterval =
        50ms;  // consecutive clickWidget calls are too far apart for a double click
};

}  // namespace orbitone
