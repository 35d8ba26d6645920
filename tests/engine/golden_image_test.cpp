// Compares factory presets with the PNGs in golden/. After an intended change to the picture, run
//     ORBITONE_UPDATE_GOLDEN=1 build/engine_tests --gtest_filter='*GoldenImage*'
// and look at the new files before committing them.
#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

constexpr Size kGoldenSize{128, 72};

/// Few ticks are simulated, since chaotic motion amplifies the rounding differences between drivers.
PackedImage renderGoldenScene(const std::string& presetName) {
    constexpr int kMaxParticleCount = 4096;  // softpipe draws larger counts incorrectly
    const PresetPtr preset = loadPreset(presetName);
    const int particleCount = std::min(preset->particleCount.value_or(kMaxParticleCount), kMaxParticleCount);
    EngineFixture fixture({preset}, {.particleCount = particleCount, .size = kGoldenSize});
    while (fixture.tickCount < 40) fixture.tick({makeBeatSignals(fixture.tickCount)});
    std::vector<glm::u8vec4> pixels;
    for (const glm::vec4 pixel : fixture.captureFrame().pixels)
        pixels.emplace_back(glm::round(255.0F * pixel));
    PackedImage image;
    image.assign({kGoldenSize, &pixels.front().r, {}});
    return image;
}

struct ImageError {
    double mean = 0;
    double maximum = 0;
};

/// In 8-bit levels, between the means of 8x8 blocks, so that a particle in a neighboring pixel barely counts.
ImageError computeBlockError(const PackedImage& actual, const PackedImage& expected) {
    constexpr std::size_t kBlockSide = 8;
    const auto width = static_cast<std::size_t>(actual.size.width);
    std::vector<double> differences(actual.samples.size() / (kBlockSide * kBlockSide));
    for (std::size_t index = 0; index < actual.samples.size(); ++index) {
        const std::size_t pixel = index / 3;
        const std::size_t block =
            pixel / width / kBlockSide * (width / kBlockSide) + pixel % width / kBlockSide;
        differences[3 * block + index % 3] +=
            (actual.samples[index] - expected.samples[index]) / double{kBlockSide * kBlockSide};
    }
    ImageError error;
    for (const double difference : differences) {
        error.mean += std::abs(difference) / static_cast<double>(differences.size());
        error.maximum = std::max(error.maximum, std::abs(difference));
    }
    return error;
}

using GoldenImage = testing::TestWithParam<std::string>;

TEST_P(GoldenImage, MatchesWithinTolerance) {
    const std::string path = ORBITONE_SOURCE_DIR "/tests/engine/golden/" + GetParam() + ".png";
    const PackedImage actual = renderGoldenScene(GetParam());
    if (std::getenv("ORBITONE_UPDATE_GOLDEN") != nullptr) {
        ASSERT_NE(
            stbi_write_png(path.c_str(), kGoldenSize.width, kGoldenSize.height, 3, actual.samples.data(), 0),
            0);
        GTEST_SKIP() << "wrote " << path;
    }
    const PackedImage expected = decodePng(readFileContents(path));
    ASSERT_EQ(expected.size, actual.size) << path;
    const ImageError error = computeBlockError(actual, expected);
    // llvmpipe and softpipe differ by up to 0.7 and 5. Without bloom or trails, `orbit` differs by over 5
    // and 40.
    EXPECT_LE(error.mean, 1.5);
    EXPECT_LE(error.maximum, 16);
}

// Points; trails and bloom; sprites; rings with shadows; animated meshes.
INSTANTIATE_TEST_SUITE_P(FactoryPresets, GoldenImage,
                         testing::Values("classic", "orbit", "fountain", "rings", "crowd"),
                         [](const auto& parameter) { return parameter.param; });

}  // namespace
}  // namespace orbitone
