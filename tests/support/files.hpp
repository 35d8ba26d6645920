#pragma once

#include <gtest/gtest.h>
#include <stb_image.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <set>
#include <sstream>

#include "audio/io/audio_file.hpp"
#include "core/packed_image.hpp"

namespace orbitone {

/// A fixture with its own directory, whose name exposes errors in shell quoting, format strings and path
/// encoding.
class TemporaryDirectoryTest : public testing::Test {
protected:
    TemporaryDirectoryTest() {
        std::string pattern = std::filesystem::temp_directory_path() / "Größe 音楽 100%d {} $(x) 'XXXXXX";
        directory = mkdtemp(pattern.data());
    }
    ~TemporaryDirectoryTest() override { std::filesystem::remove_all(directory); }

    std::filesystem::path directory;
};

inline std::string readFileContents(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

inline std::set<std::string> listFileNames(const std::filesystem::path& directory) {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(directory))
        names.insert(entry.path().filename());
    return names;
}

/// Empty if `bytes` is not a complete PNG.
inline PackedImage decodePng(const std::string& bytes) {
    PackedImage image;
    stbi_uc* pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &image.size.width, &image.size.height, nullptr, 3);
    if (pixels == nullptr) return {};
    image.samples.assign(pixels, pixels + image.size.getArea() * 3);
    stbi_image_free(pixels);
    return image;
}

inline std::vector<float> readSeconds(AudioSource& source, double seconds) {
    std::vector<float> samples(
        source.getFormat().toSampleCount(std::llround(seconds * source.getFormat().sampleRate)));
    samples.resize(source.read(samples));
    return samples;
}

/// The samples of a file, up to 20 s.
inline std::vector<float> readAllSamples(const std::filesystem::path& path) {
    AudioFile file(path);
    return readSeconds(file, 20);
}

inline double computeRms(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

/// 441 Hz at half scale, in every channel.
inline std::vector<float> makeTone(AudioFormat format, double seconds) {
    std::vector<float> samples(format.toSampleCount(std::llround(seconds * format.sampleRate)));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(format.toFrameCount(index)) / format.sampleRate;
        samples[index] = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * 441 * time));
    }
    return samples;
}

}  // namespace orbitone
