#include <meshoptimizer.h>

#include "support/engine_fixture.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

constexpr Pixel kRed{255, 0, 0, 255};
constexpr Pixel kGreen{0, 255, 0, 255};
constexpr Pixel kBlue{0, 0, 255, 255};
const std::vector<float> kUnitSquareStrip{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};

std::string readFixture(const std::string& name) {
    return readFileContents(ORBITONE_SOURCE_DIR "/tests/support/data/" + name);
}

/// One static, white mesh, one unit wide, that faces the camera and the sun.
PresetPtr makePreset(const std::string& model, const std::string& settings = "") {
    return parsePreset(
        {.text = "version = 1\nbody.model = 'test.glb'",
         .name = "test",
         .files = PresetFiles{{"body.model", std::make_shared<std::string>(model)}}},
        splitTokens(
            "emit.life_max=0 emit.from=point emit.y=-0.5 colour.palette=#fff post.dither=0 post.toe=0 "
            "safety.flash_limit=false body.kind=mesh body.scale=20 body.scatter=0 body.stride=0 "
            "body.roughness=1 "
            "morph.time=0 sun.height=5 sun.reach=0 camera.distance=12 camera.fov=6 " +
            settings));
}

/// Renders every preset with one engine, since constructing an engine takes longer than rendering.
class Models : public testing::Test {
protected:
    CapturedFrame render(const std::string& model, const std::string& settings = "") {
        const PresetPtr preset = makePreset(model, settings);
        if (!fixture_)
            fixture_.emplace(std::vector{preset}, EngineSettings{.particleCount = 1, .size = {180, 180}});
        const std::size_t idleIndex = (fixture_->tickCount + 1) % 2;
        fixture_->tick(
            {.events = {ReplacePreset{idleIndex, preset}, SelectPreset{idleIndex}, SceneAction::Reset}});
        return fixture_->captureFrame();
    }

    /// The dominant channels at the centres of the unit square's four vertical quarters, such as "rgb.".
    std::string describeQuarters(const CapturedFrame& frame) const {
        std::string description;
        for (const float x : {-0.375F, -0.125F, 0.125F, 0.375F}) {
            const glm::bvec3 isLit = glm::greaterThan(
                glm::vec3(frame.at(fixture_->projectToPixel({x, -0.4F, 0}))), glm::vec3(0.4F));
            description += ".rgybmcw"[isLit.r + 2 * isLit.g + 4 * isLit.b];
        }
        return description;
    }
    std::string describeQuarters(const GltfBuilder& model) {
        return describeQuarters(render(model.buildGlb()));
    }

    std::optional<EngineFixture> fixture_;
};

/// Adds a unit square at depth `z`. TEXCOORD_0 runs from 0 to 1 across it, and TEXCOORD_1 from 0 to 2.
GltfBuilder& addSquare(GltfBuilder& model, const std::string& material, float z = 0,
                       const std::string& attributes = "") {
    std::vector<float> positions = kUnitSquareStrip;
    for (std::size_t index = 2; index < positions.size(); index += 3) positions[index] = z;
    model.addElement(
        "primitives",
        formatText(
            R"({{"mode":5,"material":{},"attributes":{{"POSITION":{},"TEXCOORD_0":{},"TEXCOORD_1":{}{}}}}})",
            model.addElement("materials", "{" + material + "}"), model.addFloats(3, positions),
            model.addFloats(2, {0, 1, 1, 1, 0, 0, 1, 0}), model.addFloats(2, {0, 1, 2, 1, 0, 0, 2, 0}),
            attributes));
    return model;
}

GltfBuilder makeSquare(const std::string& material, const std::vector<Pixel>& row = {kRed, kGreen},
                       const std::string& sampler = "") {
    GltfBuilder model;
    model.addTexture(row, sampler);
    return addSquare(model, material);
}

std::string makeTexturedMaterial(const std::string& textureInfo = "") {
    return R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0)" + textureInfo + "}}";
}

TEST_F(Models, TexturesAreSampledPerPixelWithTheirWrapModeSetAndTransform) {
    EXPECT_EQ(describeQuarters(makeSquare(makeTexturedMaterial(), {kRed, kGreen, kBlue, kRed})), "rgbr");
    const std::string secondSet = makeTexturedMaterial(R"(,"texCoord":1)");
    EXPECT_EQ(describeQuarters(makeSquare(secondSet)), "rgrg");
    EXPECT_EQ(describeQuarters(makeSquare(secondSet, {kRed, kGreen}, R"(,"wrapS":33071)")), "rggg");
    EXPECT_EQ(describeQuarters(makeSquare(secondSet, {kRed, kGreen}, R"(,"wrapS":33648)")), "rggr");
    const auto describeTransformed = [&](const std::string& transform) {
        return describeQuarters(makeSquare(
            makeTexturedMaterial(R"(,"extensions":{"KHR_texture_transform":{)" + transform + "}}")));
    };
    EXPECT_EQ(describeTransformed(R"("offset":[0.25,0])"), "rggr");
    EXPECT_EQ(describeTransformed(R"("scale":[-1,1],"texCoord":1)"), "grgr");
    EXPECT_EQ(describeTransformed(R"("rotation":1.5708)"), "gggg") << "u becomes v, which is 0.9 there";
    EXPECT_EQ(describeQuarters(render(readFixture("texture_transform.gltf"))), "gggg");
}

TEST_F(Models, AlphaModesCutOutOrBlendOverOtherMaterials) {
    const auto describeOverBlue = [&](const std::string& alphaMode) {
        GltfBuilder model = makeSquare(makeTexturedMaterial() + alphaMode,
                                       {kRed, {255, 0, 0, 160}, {255, 0, 0, 96}, {255, 0, 0, 0}});
        return describeQuarters(
            addSquare(model, R"("pbrMetallicRoughness":{"baseColorFactor":[0,0,1,1]})", -0.1F));
    };
    EXPECT_EQ(describeOverBlue(""), "rrrr");
    EXPECT_EQ(describeOverBlue(R"(,"alphaMode":"MASK")"), "rrbb");
    EXPECT_EQ(describeOverBlue(R"(,"alphaMode":"MASK","alphaCutoff":0.9)"), "rbbb");
    EXPECT_EQ(describeOverBlue(R"(,"alphaMode":"BLEND")"), "rmmb");
    for (const int width : {3, 4}) {
        GltfBuilder model;
        std::vector<float> green(4 * width);
        for (int vertex = 0; vertex < 4; ++vertex) green[vertex * width + 1] = 1;
        addSquare(model, R"("alphaMode":"MASK")", 0,
                  formatText(R"(,"COLOR_0":{})", model.addFloats(width, green)));
        EXPECT_EQ(describeQuarters(model), width == 3 ? "gggg" : "....");
    }
}

TEST_F(Models, OtherMaterialPropertiesAreApplied) {
    EXPECT_EQ(describeQuarters(makeSquare(R"("extensions":{"KHR_materials_pbrSpecularGlossiness":
        {"diffuseFactor":[1,1,0,1],"diffuseTexture":{"index":0}}})",
                                          {Pixel(255), kGreen})),
              "yygg");
    const auto describeWithoutSun = [&](const GltfBuilder& model, const std::string& ambient = "0") {
        return describeQuarters(render(model.buildGlb(), "sun.strength=0 sun.ambient=" + ambient));
    };
    EXPECT_EQ(describeWithoutSun(makeSquare(makeTexturedMaterial())), "....");
    EXPECT_EQ(describeWithoutSun(makeSquare(R"("emissiveFactor":[1,1,1],"emissiveTexture":{"index":0})")),
              "rrgg");
    EXPECT_EQ(describeWithoutSun(
                  makeSquare(makeTexturedMaterial() + R"(,"extensions":{"KHR_materials_unlit":{}})")),
              "rrgg");
    EXPECT_EQ(describeWithoutSun(makeSquare(R"("occlusionTexture":{"index":0})"), "2"), "ww..");

    // The normals point right, left, up and down.
    const std::string normalMapped =
        makeSquare(R"("normalTexture":{"index":0})",
                   {{240, 128, 180, 255}, {15, 128, 180, 255}, {128, 240, 180, 255}, {128, 15, 180, 255}})
            .buildGlb();
    EXPECT_EQ(describeQuarters(render(normalMapped, "sun.ambient=0 sun.bearing=90")), "w...");
    EXPECT_EQ(describeQuarters(render(normalMapped, "sun.ambient=0 sun.height=90")), "..w.");
}

TEST_F(Models, WebpAndSvgTexturesLoadFromDataUrisAndBufferViews) {
    GltfBuilder svg;
    svg.addElement(
        "images",
        formatText(R"({{"bufferView":{}}})",
                   svg.addView("<svg viewBox='0 0 64 1'><rect width='64' height='1' fill='red'/></svg>")));
    svg.addElement("textures", R"({"source":0})");
    EXPECT_EQ(describeQuarters(addSquare(svg, makeTexturedMaterial())), "rrrr");
    GltfBuilder webp;
    webp.addElement("images",
                    R"({"uri":"data:image/webp;base64,UklGRhwAAABXRUJQVlA4TA8AAAAvAUAAAAfQ/4j+ByKi/wEA"})");
    webp.addElement("textures", R"({"extensions":{"EXT_texture_webp":{"source":0}}})");
    webp.addElement("extensionsRequired", R"("EXT_texture_webp")");
    EXPECT_EQ(describeQuarters(addSquare(webp, makeTexturedMaterial())), "gggg");
}

TEST_F(Models, BackFacesAreCulledOrLitAndMirroringKeepsTheFront) {
    const std::string rotated = R"(,"rotation":[0,1,0,0])";
    EXPECT_EQ(describeQuarters(render(makeSquare(makeTexturedMaterial()).buildGlb(rotated))), "....");
    EXPECT_EQ(describeQuarters(
                  render(makeSquare(makeTexturedMaterial() + R"(,"doubleSided":true)").buildGlb(rotated))),
              "ggrr");
    EXPECT_EQ(describeQuarters(render(makeSquare(makeTexturedMaterial()).buildGlb(R"(,"scale":[-1,1,1])"))),
              "ggrr");
}

std::string makePrimitive(int mode, const std::vector<std::uint32_t>& indices) {
    GltfBuilder model;
    model.addElement("materials", "{}");
    model.addElement("primitives",
                     formatText(R"({{"mode":{},"material":0,"attributes":{{"POSITION":{}}},"indices":{}}})",
                                mode, model.addFloats(3, kUnitSquareStrip),
                                model.addAccessor(model.addView(toBytes(indices)), indices.size(), 1, 5125)));
    return model.buildGlb();
}

TEST_F(Models, EveryPrimitiveModeIsDrawn) {
    const CapturedFrame square = render(makePrimitive(4, {0, 1, 2, 2, 1, 3}));
    const double side = std::sqrt(square.findLitPixels().size());
    EXPECT_NEAR(side, 143, 2);
    EXPECT_LE(render(makePrimitive(5, {0, 1, 2, 3})).computeMaxDifference(square), 1);
    EXPECT_LE(render(makePrimitive(6, {0, 1, 3, 2})).computeMaxDifference(square), 1);
    for (const auto& [mode, sideCount] : {std::pair(1, 2), {2, 4}, {3, 3}})
        EXPECT_NEAR(render(makePrimitive(mode, {0, 1, 3, 2})).findLitPixels().size() / side, sideCount, 0.1)
            << mode;
    EXPECT_EQ(render(makePrimitive(0, {0, 1, 3, 2})).findLitPixels().size(), 16U);
}

std::string makeCompressedSquare(const std::string& stride = "12") {
    GltfBuilder model;
    model.addElement("extensionsRequired", R"("EXT_meshopt_compression")");
    model.addElement("buffers",
                     R"({"byteLength":100000,"extensions":{"EXT_meshopt_compression":{"fallback":true}}})");
    std::vector<unsigned char> encoded(1000);
    const auto addView = [&](std::size_t size, const std::string& members) {
        return model.addElement("bufferViews",
                                R"({"buffer":1,"byteLength":48,"extensions":{"EXT_meshopt_compression":{)" +
                                    model.storeBytes(toBytes(encoded).substr(0, size)) + members + "}}}");
    };
    std::array<std::uint32_t, 12> filtered{};
    meshopt_encodeFilterExp(filtered.data(), 4, 12, 16, kUnitSquareStrip.data());
    const int positions =
        addView(meshopt_encodeVertexBuffer(encoded.data(), encoded.size(), filtered.data(), 4, 12),
                R"(,"count":4,"mode":"ATTRIBUTES","filter":"EXPONENTIAL","byteStride":)" + stride);
    const std::array<unsigned, 6> indices{0, 1, 2, 2, 1, 3};
    const int triangles =
        addView(meshopt_encodeIndexBuffer(encoded.data(), encoded.size(), indices.data(), 6),
                R"(,"count":6,"mode":"TRIANGLES","byteStride":2)");
    model.addElement("primitives", formatText(R"({{"attributes":{{"POSITION":{}}},"indices":{}}})",
                                              model.addAccessor(positions, 4, 3),
                                              model.addAccessor(triangles, 6, 1, 5123)));
    return model.buildGlb();
}

TEST_F(Models, MeshoptCompressionIsDecodedAndAnyOtherRequiredExtensionIsNamed) {
    EXPECT_EQ(describeQuarters(render(makeCompressedSquare())), "wwww");
    EXPECT_THAT(captureInputError([] { makePreset(makeCompressedSquare("7")); }),
                HasSubstr("invalid EXT_meshopt_compression"));
    EXPECT_THAT(captureInputError([] { makePreset(makeCompressedSquare("2000000000")); }),
                HasSubstr("too large"));
    for (const std::string extension : {"KHR_draco_mesh_compression", "KHR_texture_basisu"}) {
        GltfBuilder model;
        model.addElement("extensionsRequired", '"' + extension + '"');
        model.addElement("accessors", R"({"count":3,"type":"SCALAR","componentType":5123})");
        model.addElement("primitives", R"({"attributes":{},"indices":0})");
        EXPECT_THAT(captureInputError([&] { makePreset(model.buildGlb()); }),
                    HasSubstr("requires " + extension));
    }
}

/// An unindexed, dense post with a thin antenna. The post is straight at first, and a morph target bends it.
std::string makeBendingPost() {
    constexpr int kRingCount = 40;
    constexpr int kSideCount = 16;
    std::vector<float> positions;
    std::vector<float> offsets;
    for (int quad = 0; quad < kRingCount * kSideCount; ++quad) {
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
            const float angle = 2 * std::numbers::pi_v<float> * ((quad + corner.x) % kSideCount) / kSideCount;
            const int ring = quad / kSideCount + corner.y;
            const float height = static_cast<float>(ring) / kRingCount;
            const float radius = ring % kRingCount == 0 ? 0 : height < 0.7F ? 0.1F : 0.012F;
            positions.insert(positions.end(), {radius * std::sin(angle), height, radius * std::cos(angle)});
            offsets.insert(offsets.end(), {std::max(0.2F - std::abs(height - 0.35F), 0.0F), 0, 0});
        }
    }
    GltfBuilder model;
    model.addElement("primitives",
                     formatText(R"({{"attributes":{{"POSITION":{}}},"targets":[{{"POSITION":{}}}]}})",
                                model.addFloats(3, positions), model.addFloats(3, offsets)));
    model.addElement(
        "animations",
        formatText(
            R"({{"samplers":[{{"input":{},"output":{}}}],"channels":[{{"sampler":0,"target":{{"node":0,"path":"weights"}}}}]}})",
            model.addFloats(1, {0, 1, 2}), model.addFloats(1, {0, 1, 0})));
    return model.buildGlb();
}

/// The lit pixels of `shot` that are more than two pixels from any lit pixel of `other`.
std::ptrdiff_t countStrayPixels(const CapturedFrame& frame, const CapturedFrame& other) {
    return std::ranges::count_if(frame.findLitPixels(), [&](glm::ivec2 pixel) {
        for (int offset = 0; offset < 25; ++offset) {
            if (other.at(pixel + glm::ivec2(offset % 5, offset / 5) - 2).g > 0) return false;
        }
        return true;
    });
}

TEST_F(Models, EveryLevelOfDetailHasTheSilhouetteOfTheFullMesh) {
    const std::string post = makeBendingPost();
    const AnimatedMesh::Levels levels = makePreset(post)->mesh->triangles;
    EXPECT_LT(2 * levels[1].size(), levels[0].size());
    EXPECT_LT(4 * levels[2].size(), levels[0].size());
    for (const std::string& model : {readFixture("box_figure.gltf"), post}) {
        for (const char* distance : {"12", "32"}) {  // 143 and 54 pixels
            const std::string view =
                formatText("body.glow=1 body.phase=180 camera.yaw=30 camera.distance={} ", distance);
            const CapturedFrame full = render(model, view + "body.culling=false");
            const CapturedFrame simplified = render(model, view);
            EXPECT_NEAR(static_cast<double>(simplified.findLitPixels().size()) / full.findLitPixels().size(),
                        1, 0.12)
                << distance;
            EXPECT_EQ(countStrayPixels(full, simplified) + countStrayPixels(simplified, full), 0) << distance;
        }
    }
}

TEST_F(Models, BuiltInMeshesCoverTheSameAreaAtEveryLevelOfDetail) {
    for (const std::string& mesh : getParameter("body.figure").choices) {
        for (const char* distance : {"13", "32"}) {
            const std::string view = formatText(
                "body.model= body.figure={} body.glow=1 camera.pitch=25 camera.distance={} ", mesh, distance);
            double ratioSum = 0;
            for (const std::string yaw : {"camera.yaw=10", "camera.yaw=70", "camera.yaw=-130"}) {
                const auto fullArea = static_cast<double>(
                    render("", view + yaw + " body.culling=false").findLitPixels().size());
                ratioSum += static_cast<double>(render("", view + yaw).findLitPixels().size()) / fullArea;
            }
            EXPECT_NEAR(ratioSum / 3, 1, 0.1) << view;
        }
    }
}

}  // namespace
}  // namespace orbitone
