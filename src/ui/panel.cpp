#include "ui/panel.hpp"

#include <cmath>

#include "ui/dirty_tile_renderer.hpp"
#include "ui/imgui_session.hpp"
#include "ui/input_queue.hpp"
#include "ui/pages/edit_page.hpp"
#include "ui/pages/pages.hpp"
#include "ui/pages/quit_dialog.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone {
namespace {

constexpr Size kMinLayoutSize{1120, 620};
constexpr float kMinLegibleScale = 0.75F;
constexpr float kReferenceHeight = 1000;
constexpr float kStatusBarHeight = 18;

float computeMaxScale(Size framebufferSize) {
    return std::min(static_cast<float>(framebufferSize.width) / kMinLayoutSize.width,
                    static_cast<float>(framebufferSize.height) / kMinLayoutSize.height);
}

/// Converts the widgets recorded in this frame from panel units to pixels.
WidgetLayout collectWidgetLayout(Size canvasSize, glm::vec2 pointerPosition, float scale) {
    const auto toPixels = [scale](float length) { return static_cast<int>(std::lround(length * scale)); };
    WidgetLayout layout{canvasSize, glm::ivec2(pointerPosition)};
    for (auto& [name, bounds] : ui::drainWidgetRecords()) {
        const Size size{toPixels(bounds.size.x), toPixels(bounds.size.y)};
        layout.widgets.push_back(
            {std::move(name), {toPixels(bounds.origin.x), toPixels(bounds.origin.y), size}});
    }
    return layout;
}

}  // namespace

float computePanelScale(Size framebufferSize, float contentScale) {
    // Quantised, so that resizing the window rarely rebuilds the font atlas.
    constexpr float kStep = 0.125F;
    const float preferredScale =
        std::max(contentScale, static_cast<float>(framebufferSize.height) / kReferenceHeight - kStep);
    const float scale = std::min(preferredScale, computeMaxScale(framebufferSize));
    return std::max(std::floor(scale / kStep) * kStep, 2 * kStep);
}

bool canFitPanel(Size framebufferSize) { return computeMaxScale(framebufferSize) >= kMinLegibleScale; }

struct Panel::Impl {
    ui::ImGuiSession imguiSession;
    ui::InputQueue inputQueue;
    ui::DirtyTileRenderer tileRenderer;
    ui::Thumbnails thumbnails;
    ui::EditPage editPage;
    ui::QuitDialog quitDialog;
    ui::Page page = ui::Page::Play;
    WidgetLayout widgetLayout;
    float scale = 0;
    Seconds lastDrawTime{};

    void drawPage(ui::PanelContext& context) {
        switch (page) {
            case ui::Page::Play:
                return ui::drawPlayPage(context, thumbnails);
            case ui::Page::Audio:
                return ui::drawAudioPage(context);
            case ui::Page::Edit:
                return editPage.draw(context);
            case ui::Page::Setup:
                return ui::drawSetupPage(context);
        }
    }

    void drawContents(ui::PanelContext context, std::string_view defaultHint) {
        using namespace ui;
        const float sidebarWidth = std::round(getAvailableWidth() * 0.4F);
        drawHeader(context, sidebarWidth, page);

        const float height = getAvailableHeight() - kStatusBarHeight - 2;
        drawCard("sidebar", {sidebarWidth, height}, [&] { drawSidebar(context); }, 0);
        ImGui::SameLine(0, kSpacing);
        {
            const IdScope scope(static_cast<std::size_t>(page));  // separate scroll positions
            drawCard("page", {0, height}, [&] { drawPage(context); }, 0);
        }

        std::erase(context.hint, '`');
        drawText(reserveRect({getAvailableWidth(), kStatusBarHeight}),
                 context.hint.empty() ? defaultHint : context.hint,
                 {context.hint.empty() ? kSecondaryTextColour : kTextColour, Font::Small});
        quitDialog.draw(context);
    }
};

Panel::Panel() : impl_(std::make_unique<Impl>()) {}
Panel::~Panel() = default;

void Panel::pushInput(const WindowInput& input, std::vector<Command>& commands) {
    impl_->inputQueue.push(input, commands);
}

void Panel::updateThumbnails(const StateSnapshot& state, const gl::RenderTarget& frame) {
    impl_->thumbnails.update(state.scene, frame);
}

void Panel::draw(const StateSnapshot& state, const gl::RenderTarget& frame, const Surface& surface,
                 std::vector<Command>& commands) {
    const Size canvasSize = surface.canvas.size;
    const float scale = computePanelScale(canvasSize, surface.contentScale);
    if (std::exchange(impl_->scale, scale) != scale) {
        ui::loadFonts(scale);
        impl_->tileRenderer.invalidate();
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(canvasSize.width) / scale,
                      static_cast<float>(canvasSize.height) / scale};
    const Seconds deltaTime = state.time - std::exchange(impl_->lastDrawTime, state.time);
    io.DeltaTime = static_cast<float>(std::max(deltaTime.count(), 1e-4));  // ImGui requires a positive value
    impl_->inputQueue.submitFrameInput(scale, commands);

    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("panel", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    impl_->drawContents({state, frame, commands}, surface.defaultHint);
    ImGui::End();
    impl_->widgetLayout = collectWidgetLayout(canvasSize, impl_->inputQueue.getPointerPosition(), scale);
    ImGui::Render();

    impl_->tileRenderer.render(*ImGui::GetDrawData(), scale, surface.canvas, ui::kBackgroundColour,
                               frame.texture.getId());
}

void Panel::hide() {
    impl_->inputQueue.clear();
    impl_->tileRenderer.invalidate();
}

void Panel::openQuitDialog() { impl_->quitDialog.open(); }
void Panel::closeQuitDialog() { impl_->quitDialog.close(); }
bool Panel::isQuitDialogOpen() const { return impl_->quitDialog.isOpen(); }
bool Panel::isDragging() const { return ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown(); }
bool Panel::hasPendingInput() const { return !impl_->inputQueue.isEmpty(); }
const WidgetLayout& Panel::getWidgetLayout() const { return impl_->widgetLayout; }

}  // namespace orbitone
