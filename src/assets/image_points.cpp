#include "assets/image_points.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <numbers>

#include "assets/asset_cache.hpp"
#include "assets/foreground.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"

namespace orbitone {
namespace {

constexpr std::uint32_t kPointCount = ImagePoints::kSide * ImagePoints::kSide;

/// Stratified sampling: emits a point each time that the cumulative weight passes the next threshold.
std::shared_ptr<const ImagePoints> samplePoints(const Image& source) {
    const Foreground foreground(source);
    const Size size = source.size;
    double totalWeight = 0;
    for (std::size_t index = 0; index < size.getArea(); ++index) totalWeight += foreground.getWeight(index);
    if (totalWeight == 0) return nullptr;

    const glm::vec2 halfSize = glm::vec2(size.width, size.height) / 2.0F;
    const float pixelSize = 1 / std::max(halfSize.y, halfSize.x * 9 / 16);
    auto image = std::make_shared<ImagePoints>();
    std::vector<glm::vec4>& points = image->points;
    points.reserve(kPointCount);
    const auto getNextThreshold = [&] {
        const auto pointIndex = static_cast<std::uint32_t>(points.size());
        return (pointIndex + static_cast<double>(toUnitFloat(hash(pointIndex)))) * totalWeight / kPointCount;
    };
    double cumulativeWeight = 0;
    for (std::size_t index = 0; index < size.getArea(); ++index) {
        cumulativeWeight += foreground.getWeight(index);
        while (points.size() < kPointCount && getNextThreshold() < cumulativeWeight) {
            const auto width = static_cast<std::size_t>(size.width);
            const glm::vec2 position =
                (glm::vec2(index % width, index / width) + 0.5F - halfSize) * pixelSize;
            points.emplace_back(position.x, -position.y, packColour(foreground.getColour(index)), pixelSize);
        }
    }
    points.resize(kPointCount, points.back());
    for (std::uint32_t last = kPointCount - 1; last > 0; --last)
        std::swap(points[last], points[hash(last, 1) % (last + 1)]);
    return image;
}

Pixel shadeLogoPixel(glm::vec2 position) {
    const auto isOnStroke = [](float distance, float halfWidth) { return std::abs(distance) < halfWidth; };
    if (glm::length(position) < 0.2F) return {255, 190, 70, 255};
    if (isOnStroke(glm::length(position) - 0.3F, 0.012F)) return {255, 110, 60, 255};
    constexpr std::array<Pixel, 3> kColours{{{255, 40, 140, 255}, {30, 200, 255, 255}, {130, 80, 255, 255}}};
    for (std::size_t ring = 0; ring < kColours.size(); ++ring) {
        const float angle = (static_cast<float>(ring) - 1) * std::numbers::pi_v<float> / 7;
        const glm::vec2 local =
            position * glm::mat2(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
        const glm::vec2 radii{1.6F, 0.48F};
        const float edgeDistance =
            (glm::length(local / radii) - 1) / glm::length(glm::normalize(local / radii) / radii);
        const glm::vec2 satellite = radii * glm::vec2(std::cos(0.7F + 5 * angle), std::sin(0.7F + 5 * angle));
        if (isOnStroke(edgeDistance, 0.02F) || glm::distance(local, satellite) < 0.08F) return kColours[ring];
    }
    return {0, 0, 0, 0};
}

}  // namespace

std::shared_ptr<const ImagePoints> loadImagePoints(const AssetSource& source) {
    return loadCachedAsset<ImagePoints>(source, "", [](const AssetSource& file) {
        auto points = samplePoints(decodeUprightImage(*file.read(""), file.name));
        if (!points) throw InputError("{} is blank: it has no foreground pixels to sample", file.name);
        return points;
    });
}

std::shared_ptr<const ImagePoints> getLogoPoints() {
    static const auto kLogoPoints = samplePoints(generateImage({800, 450}, shadeLogoPixel));
    return kLogoPoints;
}

}  // namespace orbitone
