#include "assets/foreground.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>

namespace orbitone {
namespace {

constexpr int kDarkLevel = 64;
constexpr int kBlackLevel = 32;
constexpr int kOpaqueLevel = 128;
constexpr int kColourTolerance = 20;
constexpr float kMinFlatWeight = 0.35F;

int getMaxChannel(Pixel pixel) { return std::max({pixel.r, pixel.g, pixel.b}); }

int measureDistance(Pixel first, Pixel second) {
    return std::max(
        {std::abs(first.r - second.r), std::abs(first.g - second.g), std::abs(first.b - second.b)});
}

/// Five bits per channel.
std::size_t getBin(Pixel pixel) { return pixel.r / 8 * 1024 + pixel.g / 8 * 32 + pixel.b / 8; }

/// Calls `visit` with each bin within `radius` of `bin` in every channel.
void visitNearbyBins(std::size_t bin, int radius, auto visit) {
    const glm::ivec3 centre(bin / 1024, bin / 32 % 32, bin % 32);
    const glm::ivec3 first = glm::max(centre - radius, 0);
    const glm::ivec3 last = glm::min(centre + radius, 31);
    for (int red = first.r; red <= last.r; ++red) {
        for (int green = first.g; green <= last.g; ++green) {
            for (int blue = first.b; blue <= last.b; ++blue) visit(red * 1024 + green * 32 + blue);
        }
    }
}

/// The opaque pixels of the outer 2%, which is wider than a stray frame line.
std::vector<Pixel> collectBorder(const Image& image) {
    const auto [width, height] = image.size;
    const int depth = std::max(std::min(width, height) / 50, 1);
    std::vector<Pixel> border;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const Pixel pixel = image.pixels[row * width + column];
            if (std::min({row, column, height - 1 - row, width - 1 - column}) < depth &&
                pixel.a >= kOpaqueLevel)
                border.push_back(pixel);
        }
    }
    return border;
}

/// The mean of the pixels near the fullest histogram bin. `pixels` is not empty.
Pixel findDominantColour(const std::vector<Pixel>& pixels) {
    std::vector<int> histogram(getBin(Pixel(255)) + 1);
    for (const Pixel pixel : pixels) ++histogram[getBin(pixel)];
    const Pixel mode = std::ranges::max(pixels, {}, [&](Pixel pixel) { return histogram[getBin(pixel)]; });
    glm::dvec4 sum{0};
    for (const Pixel pixel : pixels) {
        if (measureDistance(pixel, mode) <= kColourTolerance) sum += glm::dvec4(pixel.r, pixel.g, pixel.b, 1);
    }
    return {glm::round(glm::dvec3(sum) / sum.a), 255};
}

float measureFraction(const std::vector<Pixel>& pixels, auto predicate) {
    return static_cast<float>(std::ranges::count_if(pixels, predicate)) / static_cast<float>(pixels.size());
}

}  // namespace

Foreground::Foreground(const Image& image) : image_(image) {
    if (measureFraction(image.pixels, [](Pixel pixel) { return pixel.a < kOpaqueLevel; }) >= 0.01F) {
        background_ = Background::Transparent;
    } else {
        detectPlainBackground();
    }
    if (background_ == Background::None) return;
    detectFlatColours();
    const float area = measureFraction(image.pixels, [&](Pixel pixel) { return isForeground(pixel); });
    const bool isPlain = background_ == Background::Plain;
    isPhotograph_ = isPlain && flatColours_.none() && area > 0.2F;
    // A single colour has no foreground, and a landscape's sky is part of the photograph.
    if (isPlain && (area == 0 || (isPhotograph_ && borderFraction_ < 0.6F))) {
        background_ = Background::None;
        backgroundColour_ = Pixel(0);
        noiseThreshold_ = kDefaultNoiseThreshold;
        isPhotograph_ = false;
        flatColours_.reset();
    } else if (!isPlain || getMaxChannel(backgroundColour_) > kBlackLevel) {
        weighDarkRegions();
    }
}

// A logo may touch the border, so the two most frequent border colours are scored by border fraction and
// area.
void Foreground::detectPlainBackground() {
    struct Candidate {
        Pixel colour{0};
        float borderFraction = 0;
        float score = 0;
    };
    const std::vector<Pixel> border = collectBorder(image_);
    std::vector<Pixel> remaining = border;
    std::array<Candidate, 2> candidates;
    for (Candidate& candidate : candidates) {
        if (remaining.empty()) break;
        const Pixel colour = findDominantColour(remaining);
        const auto matches = [colour](Pixel pixel) {
            return measureDistance(pixel, colour) <= kColourTolerance;
        };
        const float borderFraction = measureFraction(border, matches);
        const float whitePrior = std::min({colour.r, colour.g, colour.b}) > 200 ? 0.2F : 0;
        candidate = {colour, borderFraction,
                     2 * borderFraction + measureFraction(image_.pixels, matches) + whitePrior};
        std::erase_if(remaining, matches);
    }
    std::ranges::sort(candidates, std::greater(), &Candidate::score);
    const auto& [best, runnerUp] = candidates;
    if (best.borderFraction < 0.3F || best.score < 1.05F * runnerUp.score) return;
    background_ = Background::Plain;
    backgroundColour_ = best.colour;
    borderFraction_ = best.borderFraction;

    // Grain is measured on the border, and JPEG ringing is proportional to the logo's contrast.
    std::vector<int> deviations;
    for (const Pixel pixel : border) {
        if (getContrast(pixel) <= kColourTolerance) deviations.push_back(getContrast(pixel));
    }
    const auto median = deviations.begin() + std::ssize(deviations) / 2;
    std::ranges::nth_element(deviations, median);
    maxContrast_ = 0;
    for (const Pixel pixel : image_.pixels) maxContrast_ = std::max(maxContrast_, getContrast(pixel));
    noiseThreshold_ = std::max(3 * *median + 4, maxContrast_ * kDefaultNoiseThreshold / 255);
}

// The flat colours of artwork are sharp peaks of the histogram, and cover most of its foreground.
void Foreground::detectFlatColours() {
    std::vector<std::size_t> histogram(kBinCount);
    std::vector<std::size_t> foregroundHistogram(kBinCount);
    std::size_t foregroundCount = 0;
    for (const Pixel pixel : image_.pixels) {
        if (pixel.a >= kOpaqueLevel) ++histogram[getBin(pixel)];
        if (!isForeground(pixel)) continue;
        ++foregroundHistogram[getBin(pixel)];
        ++foregroundCount;
    }
    const auto sumNearby = [](const std::vector<std::size_t>& counts, std::size_t bin, int radius) {
        std::size_t sum = 0;
        visitNearbyBins(bin, radius, [&](std::size_t nearby) { sum += counts[nearby]; });
        return sum;
    };
    // The wider sum includes the background, so that its noise is not a peak.
    for (std::size_t bin = 0; bin < kBinCount; ++bin) {
        if (1000 * foregroundHistogram[bin] > foregroundCount &&
            4 * sumNearby(foregroundHistogram, bin, 1) > 3 * sumNearby(histogram, bin, 3)) {
            visitNearbyBins(bin, 1, [&](std::size_t nearby) { flatColours_.set(nearby); });
        }
    }
    std::size_t flatCount = 0;
    for (std::size_t bin = 0; bin < kBinCount; ++bin)
        flatCount += flatColours_[bin] ? foregroundHistogram[bin] : 0;
    if (5 * flatCount < 2 * foregroundCount) flatColours_.reset();
}

// Black letters on the background become white, but those on a coloured badge must stay dark to be legible.
// So each connected dark region is weighted by the fraction of its outline that the background forms.
void Foreground::weighDarkRegions() {
    darkWeights_.resize(image_.pixels.size());
    const glm::ivec2 size(image_.size.width, image_.size.height);
    const auto getIndex = [size](glm::ivec2 position) {
        const glm::ivec2 clamped = glm::clamp(position, glm::ivec2(0), size - 1);
        return clamped.y * size.x + clamped.x;
    };
    std::vector<int> region;
    for (int seed = 0; seed < std::ssize(darkWeights_); ++seed) {
        if (darkWeights_[seed] != 0 || !isDarkForeground(image_.pixels[seed])) continue;
        region = {seed};
        darkWeights_[seed] = 1;
        int outlineLength = 0;
        int enclosedLength = 0;
        for (std::size_t next = 0; next < region.size();
             ++next) {  // NOLINT(modernize-loop-convert): it grows
            const glm::ivec2 position(region[next] % size.x, region[next] / size.x);
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const int neighbour = getIndex(position + step);
                if (darkWeights_[neighbour] != 0) continue;
                if (isDarkForeground(image_.pixels[neighbour])) {
                    darkWeights_[neighbour] = 1;
                    region.push_back(neighbour);
                    continue;
                }
                ++outlineLength;
                // Three pixels out is past the antialiasing.
                const bool isEnclosed =
                    isForeground(image_.pixels[neighbour]) &&
                    isOtherFlatColour(image_.pixels[getIndex(position + 3 * step)], image_.pixels[seed]);
                enclosedLength += isEnclosed ? 1 : 0;
            }
        }
        const double exposedFraction = 1 - static_cast<double>(enclosedLength) / std::max(outlineLength, 1);
        for (const int index : region)
            darkWeights_[index] = static_cast<std::uint8_t>(1 + 254 * std::pow(exposedFraction, 3));
    }
}

int Foreground::getContrast(Pixel pixel) const { return measureDistance(pixel, backgroundColour_); }

bool Foreground::isForeground(Pixel pixel) const {
    return pixel.a >= kOpaqueLevel &&
           (background_ == Background::Transparent || getContrast(pixel) > noiseThreshold_);
}

bool Foreground::isDarkForeground(Pixel pixel) const {
    return isForeground(pixel) && getMaxChannel(pixel) < kDarkLevel;
}

bool Foreground::isOtherFlatColour(Pixel pixel, Pixel darkPixel) const {
    if (!isForeground(pixel) || isDarkForeground(pixel)) return false;
    if (background_ == Background::Transparent || isPhotograph_) return true;
    // A blur or shadow is a mixture of the dark colour and the background.
    const glm::vec3 axis = glm::vec3(backgroundColour_) - glm::vec3(darkPixel);
    const glm::vec3 offset = glm::vec3(pixel) - glm::vec3(darkPixel);
    const float mixture = std::clamp(glm::dot(offset, axis) / glm::dot(axis, axis), 0.0F, 1.0F);
    return flatColours_[getBin(pixel)] && glm::distance(offset, mixture * axis) > 2 * kColourTolerance;
}

float Foreground::getWeight(std::size_t pixelIndex) const {
    const Pixel pixel = image_.pixels[pixelIndex];
    const auto normalize = [](int level) { return static_cast<float>(level) / 255; };
    const int contrast = getContrast(pixel);
    const bool isNoise = contrast <= noiseThreshold_;
    if (pixel.a == 0 || (isNoise && background_ != Background::Transparent)) return 0;

    const float level = normalize(isPhotograph_ ? getMaxChannel(pixel) : contrast);
    float weight = isNoise ? 0 : normalize(pixel.a) * level * level;
    if (isPhotograph_ && !darkWeights_.empty())
        weight *=
            glm::smoothstep(normalize(noiseThreshold_), normalize(3 * noiseThreshold_), normalize(contrast));
    if (flatColours_[getBin(pixel)]) {
        const float maxLevel = normalize(maxContrast_);
        weight = std::lerp(weight, normalize(pixel.a) * maxLevel * maxLevel, kMinFlatWeight);
    }
    if (darkWeights_.empty() || darkWeights_[pixelIndex] == 0) return weight;
    const float exposedFraction = normalize(pixel.a) * normalize(darkWeights_[pixelIndex] - 1);
    // Where weights follow brightness, a dark region has next to none of its own.
    if (background_ == Background::Transparent || isPhotograph_)
        return std::max(level * level, exposedFraction);
    return exposedFraction * weight;
}

glm::vec3 Foreground::getColour(std::size_t pixelIndex) const {
    const Pixel pixel = image_.pixels[pixelIndex];
    if (!darkWeights_.empty() && getMaxChannel(pixel) < kDarkLevel) return glm::vec3(1);
    return getMaxChannel(pixel) == 0 ? glm::vec3(1)
                                     : glm::vec3(pixel) / static_cast<float>(getMaxChannel(pixel));
}

}  // namespace orbitone
