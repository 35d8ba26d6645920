#include "ui/dirty_tile_renderer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <glm/glm.hpp>

#include "gpu/workarounds.hpp"
#include "ui/imgui_compat.hpp"

namespace orbitone::ui {
namespace {

constexpr int kTileSize = 32;

/// The half-open rectangle [`begin`, `end`), in pixels or tiles.
struct Region {
    glm::ivec2 begin;
    glm::ivec2 end;

    [[nodiscard]] bool isEmpty() const { return begin.x >= end.x || begin.y >= end.y; }
    [[nodiscard]] Region intersect(const Region& other) const {
        return {glm::max(begin, other.begin), glm::min(end, other.end)};
    }
    [[nodiscard]] Region toTiles() const { return {begin / kTileSize, (end + kTileSize - 1) / kTileSize}; }
};

template <typename Value>
std::uint64_t hashCombine(std::uint64_t hash, const Value& value) {
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(Value) / 4>>(value))
        hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 29);
    return hash;
}

Region getCanvasRegion(Size canvasSize) { return {{}, {canvasSize.width, canvasSize.height}}; }

Region getClipRegion(const ImDrawCmd& command) {
    const ImVec4& clip = command.ClipRect;
    return {{clip.x, clip.y}, {clip.z, clip.w}};
}

/// Flips `list` vertically and converts it from panel units to pixels.
void transformToCanvas(ImDrawList& list, float scale, glm::vec2 canvasSize) {
    const auto transform = [&](float x, float y) { return glm::vec2(x * scale, canvasSize.y - y * scale); };
    for (ImDrawVert& vertex : list.VtxBuffer) {
        const glm::vec2 position = transform(vertex.pos.x, vertex.pos.y);
        vertex.pos = {position.x, position.y};
    }
    for (ImDrawCmd& command : list.CmdBuffer) {
        ImVec4& clip = command.ClipRect;
        const glm::vec2 begin = glm::max(glm::round(transform(clip.x, clip.w)), 0.0F);
        const glm::vec2 end = glm::min(glm::round(transform(clip.z, clip.y)), canvasSize);
        clip = {begin.x, begin.y, end.x, end.y};
    }
}

/// Calls `visit` with the indices and the clipped bounds of each triangle that intersects `region`.
template <typename Visitor>
void forEachTriangle(const ImDrawList& list, const ImDrawCmd& command, const Region& region, Visitor visit) {
    const ImDrawVert* const vertices = list.VtxBuffer.Data + command.VtxOffset;
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        const std::span<const ImDrawIdx, 3> vertexIndices(list.IdxBuffer.Data + command.IdxOffset + first, 3);
        const auto getPosition = [&](std::size_t cornerIndex) {
            return std::bit_cast<glm::vec2>(vertices[vertexIndices[cornerIndex]].pos);
        };
        const Region bounds =
            region.intersect({glm::min(glm::min(getPosition(0), getPosition(1)), getPosition(2)),
                              glm::max(glm::max(getPosition(0), getPosition(1)), getPosition(2)) + 1.0F});
        if (!bounds.isEmpty()) visit(vertexIndices, bounds);
    }
}

/// Returns disjoint pixel regions that cover the tiles whose hashes differ.
std::vector<Region> findDirtyRegions(std::span<const std::uint64_t> previousHashes,
                                     std::span<const std::uint64_t> currentHashes, glm::ivec2 tileCount) {
    std::vector<Region> regions;
    for (int y = 0; y < tileCount.y; ++y) {
        for (int x = 0; x < tileCount.x; ++x) {
            const int first = x;
            while (x < tileCount.x &&
                   previousHashes[y * tileCount.x + x] != currentHashes[y * tileCount.x + x])
                ++x;
            if (x == first) continue;
            const Region run{glm::ivec2(first, y) * kTileSize, glm::ivec2(x, y + 1) * kTileSize};
            const auto above = std::ranges::find_if(regions, [&](const Region& region) {
                return region.begin.x == run.begin.x && region.end == glm::ivec2(run.end.x, run.begin.y);
            });
            if (above == regions.end()) {
                regions.push_back(run);
            } else {
                above->end = run.end;
            }
        }
    }
    return regions;
}

void clipToRegions(ImDrawList& list, std::span<const Region> regions) {
    ImVector<ImDrawCmd> commands;
    ImVector<ImDrawIdx> indices;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        for (const Region& dirtyRegion : regions) {
            const Region region = dirtyRegion.intersect(getClipRegion(command));
            if (region.isEmpty()) continue;
            ImDrawCmd clippedCommand = command;
            clippedCommand.ClipRect = std::bit_cast<ImVec4>(glm::vec4(region.begin, region.end));
            clippedCommand.IdxOffset = indices.Size;
            forEachTriangle(list, command, region, [&](auto vertexIndices, const Region&) {
                for (const ImDrawIdx vertexIndex : vertexIndices) indices.push_back(vertexIndex);
            });
            clippedCommand.ElemCount = indices.Size - clippedCommand.IdxOffset;
            if (clippedCommand.ElemCount > 0) commands.push_back(clippedCommand);
        }
    }
    list.CmdBuffer.swap(commands);
    list.IdxBuffer.swap(indices);
    if (list.CmdBuffer.empty()) list.VtxBuffer.resize(0);
}

}  // namespace

std::vector<std::uint64_t> DirtyTileRenderer::hashTiles(std::span<ImDrawList* const> lists,
                                                        GLuint dynamicTexture) {
    const glm::ivec2 tileCount = getCanvasRegion(canvasSize_).toTiles().end;
    std::vector<std::uint64_t> hashes(tileCount.x * tileCount.y, 1);
    ++frameCount_;
    for (const ImDrawList* const list : lists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const std::uint64_t texture = getTextureKey(command);
            const std::uint64_t stateHash =
                hashCombine(texture == dynamicTexture ? ~frameCount_ : texture, command.ClipRect);
            forEachTriangle(
                *list, command, getClipRegion(command), [&](auto vertexIndices, const Region& bounds) {
                    std::uint64_t triangleHash = stateHash;
                    for (const ImDrawIdx vertexIndex : vertexIndices)
                        triangleHash =
                            hashCombine(triangleHash, list->VtxBuffer.Data[command.VtxOffset + vertexIndex]);
                    const Region coveredTiles = bounds.toTiles();
                    for (int y = coveredTiles.begin.y; y < coveredTiles.end.y; ++y) {
                        for (int x = coveredTiles.begin.x; x < coveredTiles.end.x; ++x)
                            hashes[y * tileCount.x + x] =
                                hashCombine(hashes[y * tileCount.x + x], triangleHash);
                    }
                });
        }
    }
    return hashes;
}

void DirtyTileRenderer::render(ImDrawData& drawData, float scale, const gl::RenderTarget& canvas,
                               ImU32 background, GLuint dynamicTexture) {
    if (std::exchange(canvasSize_, canvas.size) != canvas.size) invalidate();
    const Region canvasRegion = getCanvasRegion(canvas.size);
    const glm::ivec2 canvasSize = canvasRegion.end;
    const std::span lists(&drawData.CmdLists[0], static_cast<std::size_t>(drawData.CmdListsCount));
    for (ImDrawList* const list : lists) transformToCanvas(*list, scale, canvasSize);

    std::vector<Region> regions{canvasRegion};
    if (gl::getWorkarounds().redrawOnlyDirtyTiles) {
        std::vector<std::uint64_t> hashes = hashTiles(lists, dynamicTexture);
        if (!tileHashes_.empty()) regions = findDirtyRegions(tileHashes_, hashes, canvasRegion.toTiles().end);
        tileHashes_ = std::move(hashes);
        for (ImDrawList* const list : lists) clipToRegions(*list, regions);
    }

    drawData.DisplaySize = std::bit_cast<ImVec2>(glm::vec2(canvasSize));
    drawData.FramebufferScale = {1, 1};
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer.getId());
    glEnable(GL_SCISSOR_TEST);
    const ImVec4 colour = ImColor(background);
    for (const auto& [begin, end] : regions) {
        glScissor(begin.x, canvasSize.y - end.y, end.x - begin.x, end.y - begin.y);
        glClearBufferfv(GL_COLOR, 0, &colour.x);
    }
    glDisable(GL_SCISSOR_TEST);
    renderDrawData(drawData);
}

}  // namespace orbitone::ui
