#pragma once

#include "render/hdr_image.hpp"
#include "render/instances/depth_sort.hpp"
#include "render/instances/gpu_mesh.hpp"
#include "render/instances/instance_list.hpp"
#include "render/instances/lighting.hpp"
#include "render/instances/sprite_texture.hpp"

namespace orbitone {

/// Draws particles as sprites, rings or meshes, with their shadows and the floor. Use it on the GL thread
/// only.
class InstanceRenderer {
public:
    explicit InstanceRenderer(Size outputSize) { resize(outputSize); }
    void resize(Size outputSize);

    /// The caller fills it with the background before render().
    [[nodiscard]] const gl::RenderTarget& getTarget() const { return attachments_->color; }

    /// Draws the slots that have instances over getTarget(), and returns it. Alpha is their coverage.
    HdrImage render(const FrameView& view, std::span<const TransitionSlot> slots);

    /// Uploads the preset's sprite or mesh and runs its passes on one pixel, so that it starts without a
    /// stall.
    void prepare(const FrameView& view, const PresetInstance& instance);

private:
    struct Attachments {
        explicit Attachments(Size outputSize);

        gl::RenderTarget color;
        gl::Texture depth;
        gl::Framebuffer framebuffer;
    };
    struct SolidPrograms {
        SolidPrograms(std::string_view vertexShader, std::string_view fragmentShader,
                      const std::string& preamble);

        gl::Program color;
        gl::Program shadow;
    };
    /// A transition slot and its instance lists, one per level of detail.
    struct DrawList {
        const TransitionSlot& slot;
        std::span<InstanceList> lists;
    };

    void drawSlots(Size size, const FrameView& view, std::span<const TransitionSlot> slots);
    DrawList buildDrawList(const FrameView& view, const TransitionSlot& slot, std::size_t slotIndex);
    void drawSolids(const DrawList& drawList, const glm::mat4& clipFromWorld, MeshPass pass);
    const GpuMesh& getMesh(const PresetInstance& instance);
    bool hasTranslucentMesh(const TransitionSlot& slot);
    void drawFloor(const ParameterValues& values, const Palette::Table& palette, float opacity,
                   const glm::mat4& clipFromWorld) const;
    void drawSprites(const DrawList& drawList, const glm::mat4& clipFromWorld);
    [[nodiscard]] GLsizei bindInstances(const InstanceList& list) const;

    ShaderVariantCache listPrograms_{{"render/instances/list.vert", "render/instances/list.geom"}};
    gl::Program spriteProgram_{{"render/instances/sprite.vert", "render/instances/sprite.frag"}};
    gl::Program floorProgram_{{"render/instances/floor.vert", "render/instances/floor.frag"}};
    SolidPrograms ringPrograms_{"render/instances/ring.vert", "render/instances/solid.frag",
                                "#define RING\n"};
    SolidPrograms meshPrograms_{"render/instances/mesh.vert", "render/instances/solid.frag", ""};
    SolidPrograms materialPrograms_{"render/instances/material.vert", "render/instances/material.frag", ""};
    Appearance appearance_;
    DepthSort depthSort_;
    Lighting lighting_;
    std::array<std::array<InstanceList, AnimatedMesh::kLevelCount>, PresetTransition::kMaxSlots> lists_;
    UploadCache<Sprite, SpriteTexture> sprites_;
    UploadCache<AnimatedMesh, GpuMesh> meshes_;
    gl::VertexArray emptyVertexArray_;
    std::optional<Attachments> attachments_;
    bool isPreparing_ = false;
};

}  // namespace orbitone
