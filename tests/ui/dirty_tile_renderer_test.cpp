#include "ui/dirty_tile_renderer.hpp"

#include <rapidcheck.h>

#include "gpu/workarounds.hpp"
#include "ui/imgui_session.hpp"
#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

TEST(DirtyTileRenderer, IncrementalRenderMatchesFullRender) {
    const gl::HeadlessContext context;
    const gl::ScopedWorkarounds workarounds({.redrawOnlyDirtyTiles = true});
    const ui::ImGuiSession imguiSession;
    ImGui::GetIO().DisplaySize = {160, 100};
    const gl::RenderTarget incrementalCanvas({200, 125}, GL_RGBA8);
    const gl::RenderTarget fullCanvas(incrementalCanvas.size, GL_RGBA8);
    ui::DirtyTileRenderer incrementalRenderer;
    std::array<ImVec2, 6> positions{};
    const auto renderFrame = [&](ui::DirtyTileRenderer& renderer, const gl::RenderTarget& canvas) {
        ImGui::NewFrame();
        ImDrawList& list = *ImGui::GetBackgroundDrawList();

        for (std::size_t index = 0; index < positions.size(); index += 2) {
            list.AddCircleFilled(positions[index], 14, IM_COL32(255, 40 * index, 0, 128));
            list.AddText(positions[index + 1], IM_COL32_WHITE, "text");
        }
        ImGui::Render();
        renderer.render(*ImGui::GetDrawData(), 1.25F, canvas, IM_COL32_BLACK, canvas.texture.getId());
        return readCanvasPixels(canvas);
    };
    const auto renderFullFrame = [&] {
        const gl::ScopedWorkarounds noWorkarounds({});
        ui::DirtyTileRenderer fullRenderer;
        return renderFrame(fullRenderer, fullCanvas);
    };
    EXPECT_TRUE(rc::check([&] {
        const auto generateBelow = [](int limit) {
            return *rc::gen::resize(100, rc::gen::inRange(0, limit));
        };
        positions.at(generateBelow(positions.size())) =
            ImVec2(generateBelow(720) / 4.0F - 10, generateBelow(480) / 4.0F - 10);
        const std::vector<std::uint32_t> expected = renderFullFrame();
        RC_ASSERT(std::ranges::count(expected, IM_COL32_BLACK) < std::ssize(expected));
        RC_ASSERT_FALSE(renderFrame(incrementalRenderer, incrementalCanvas) != expected);
    }));
    renderFrame(incrementalRenderer, incrementalCanvas);
    for (int index = 0; index < ImGui::GetDrawData()->CmdListsCount; ++index)
        EXPECT_EQ(ImGui::GetDrawData()->CmdLists[index]->IdxBuffer.Size, 0);
}

}  // namespace
}  // namespace orbitone
