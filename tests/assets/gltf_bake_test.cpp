#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <numbers>

#include "assets/gltf/gltf_bake.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "support/corruption.hpp"

namespace orbitone {
namespace {

/// A triangle on two joints. The upper joint, one unit up, rotates 90 degrees about z in 1 s,
/// while a morph target raises the first vertex.
std::string makeArmModel(bool isAnimated) {
    const float half = std::sqrt(0.5F);
    const std::vector<float> numbers{
        -1, 0, 0, 1, 0,   0,   0,    2,    0,                        // positions
        1,  0, 0, 0, 0.5, 0.5, 0,    0,    0, 1, 0, 0,               // weights
        1,  0, 0, 0, 0,   1,   0,    0,    0, 0, 1, 0, 0, 0,  0, 1,  // inverse binds
        1,  0, 0, 0, 0,   1,   0,    0,    0, 0, 1, 0, 0, -1, 0, 1,  //
        0,  1,                                                       // times, and morph weights
        0,  0, 0, 1, 0,   0,   half, half,                           // rotations
        0,  3, 0, 0, 0,   0,   0,    0,    0};                       // morph target
    std::string data(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
    for (int vertex = 0; vertex < 3; ++vertex) data += std::string("\0\1\0\0", 4);
    const auto makeAccessor = [](int first, int count, const char* type, int component = 5126) {
        return formatText(R"({{"bufferView":0,"byteOffset":{},"count":{},"type":"{}","componentType":{}}})",
                          4 * first, count, type, component);
    };
    std::string json =
        R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],"buffers":[{"byteLength":300}],
        "bufferViews":[{"buffer":0,"byteLength":300}],"skins":[{"joints":[1,2],"inverseBindMatrices":2}],
        "nodes":[{"mesh":0,"skin":0},{"children":[2]},{"translation":[0,1,0]}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"WEIGHTS_0":1,"JOINTS_0":6},"targets":[{"POSITION":5}]}]}],
        "accessors":[)" +
        makeAccessor(0, 3, "VEC3") + "," + makeAccessor(9, 3, "VEC4") + "," + makeAccessor(21, 2, "MAT4") +
        "," + makeAccessor(53, 2, "SCALAR") + "," + makeAccessor(55, 2, "VEC4") + "," +
        makeAccessor(63, 3, "VEC3") + "," + makeAccessor(72, 3, "VEC4", 5121) + "]";
    if (isAnimated) {
        json += R"(,"animations":[{"samplers":[{"input":3,"output":4},{"input":3,"output":3}],"channels":[
            {"sampler":0,"target":{"node":2,"path":"rotation"}},{"sampler":1,"target":{"node":0,"path":"weights"}}]}])";
    }
    json += std::string(3 - json.size() % 4, ' ') + "}";
    const auto encodeUint32 = [](std::size_t value) {
        return std::string(reinterpret_cast<const char*>(&value), 4);
    };
    return "glTF" + encodeUint32(2) + encodeUint32(28 + json.size() + data.size()) +
           encodeUint32(json.size()) + "JSON" + json + encodeUint32(data.size()) + std::string("BIN\0", 4) +
           data;
}

BakedAnimation bakeBytes(const std::string& bytes) {
    return bakeModel({"arm.glb", [&](const std::string&) { return std::make_shared<std::string>(bytes); }},
                     {});
}

TEST(GltfBake, VerticesMatchReferenceSkinning) {
    const BakedAnimation animation = bakeBytes(makeArmModel(true));
    ASSERT_EQ(animation.frames.size(), BakedAnimation::kFrameCount);
    for (std::size_t frame = 0; frame < animation.frames.size(); ++frame) {
        const float time = static_cast<float>(frame) / BakedAnimation::kFrameCount;
        const float angle = time * std::numbers::pi_v<float> / 2;
        const glm::vec3 root{-1, 3 * time, 0};
        const glm::vec3 blended =
            0.5F * (glm::vec3(1, 0, 0) +
                    glm::vec3(std::cos(angle) + std::sin(angle), 1 + std::sin(angle) - std::cos(angle), 0));
        const glm::vec3 tip{-std::sin(angle), 1 + std::cos(angle), 0};
        // Horizontal root motion is removed, so positions are compared relative to the first vertex.
        const std::vector<glm::vec3>& actual = animation.frames[frame].positions;
        EXPECT_NEAR(actual[0].y, root.y, 1e-4);
        EXPECT_LT(glm::distance(actual[1] - actual[0], blended - root), 1e-4) << frame;
        EXPECT_LT(glm::distance(actual[2] - actual[0], tip - root), 1e-4) << frame;
    }
}

TEST(GltfBake, StaticModelHasOneFrame) { EXPECT_EQ(bakeBytes(makeArmModel(false)).frames.size(), 1U); }

RC_GTEST_PROP(GltfBake, CorruptModelIsRejectedOrHasValidIndices, ()) {
    const std::string bytes = corruptBytes(makeArmModel(true));
    try {
        const auto mesh = makeAnimatedMesh(bakeBytes(bytes));
        for (const std::uint32_t corner : mesh->triangles[0])
            RC_ASSERT(static_cast<int>(corner) < mesh->vertexCount);
    } catch (const InputError& error) {
        RC_ASSERT(std::string(error.what()).starts_with("arm.glb"));
    }
}

}  // namespace
}  // namespace orbitone
