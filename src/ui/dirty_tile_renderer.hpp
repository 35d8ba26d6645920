#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <vector>

#include "gpu/objects.hpp"

namespace orbitone::ui {

/// Renders ImGui draw data to a canvas. With Workarounds::redrawOnlyDirtyTiles, it redraws only the tiles
/// whose triangles have changed. Render thread only.
class DirtyTileRenderer {
public:
    /// Modifies `drawData`. Draws `canvas` top row first, at `scale` pixels per panel unit. Triangles that
    /// sample `dynamicTexture` are always dirty.
    void render(ImDrawData& drawData, float scale, const gl::RenderTarget& canvas, ImU32 background,
                GLuint dynamicTexture);
    /// Marks every tile as dirty.
    void invalidate() { tileHashes_.clear(); }

private:
    /// Hashes the triangles that cover each tile, in row-major order.
    std::vector<std::uint64_t> hashTiles(std::span<ImDrawList* const> lists, GLuint dynamicTexture);

    Size canvasSize_;
    std::vector<std::uint64_t> tileHashes_;  // a hash of each tile's triangles
    std::uint64_t frameCount_ = 0;
};

}  // namespace orbitone::ui
