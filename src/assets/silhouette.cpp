#include "assets/silhouette.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {

// The unit cube's diagonal is under 1.8, so the margin holds every index that isWithinPixelOf() reads.
Silhouette::Silhouette(const std::vector<glm::vec3>& positions, const std::vector<std::uint32_t>& triangles,
                       float yaw, float pitch, int pixelsPerUnit)
    : side_(kSupersampling * (9 * pixelsPerUnit / 5 + 4)), samples_(static_cast<std::size_t>(side_ * side_)) {
    const glm::vec3 right{std::cos(yaw), 0, -std::sin(yaw)};
    const glm::vec3 up{-std::sin(pitch) * std::sin(yaw), std::cos(pitch), -std::sin(pitch) * std::cos(yaw)};
    const glm::mat2x3 axes = glm::mat2x3(right, up) * static_cast<float>(kSupersampling * pixelsPerUnit);
    const auto project = [&](std::uint32_t vertex) {
        return (positions[vertex] - glm::vec3(0, 0.5F, 0)) * axes + static_cast<float>(side_) / 2;
    };
    for (std::size_t first = 0; first < triangles.size(); first += 3)
        fillTriangle(project(triangles[first]), project(triangles[first + 1]), project(triangles[first + 2]));
}

void Silhouette::fillTriangle(glm::vec2 first, glm::vec2 second, glm::vec2 third) {
    if (second.y < first.y) std::swap(first, second);
    if (third.y < second.y) std::swap(second, third);
    if (second.y < first.y) std::swap(first, second);
    const auto findFirstSample = [this](float coordinate) {
        return std::clamp(static_cast<int>(coordinate) + 1, kSupersampling, side_ - kSupersampling);
    };
    for (int row = findFirstSample(first.y); row < findFirstSample(third.y); ++row) {
        const auto y = static_cast<float>(row);
        const auto intersect = [&](glm::vec2 from, glm::vec2 to) {
            return findFirstSample(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        };
        const int longEdge = intersect(first, third);
        const int shortEdge = y <= second.y ? intersect(first, second) : intersect(second, third);
        std::fill_n(samples_.begin() + row * side_ + std::min(longEdge, shortEdge),
                    std::abs(longEdge - shortEdge), 1);
    }
}

bool Silhouette::isWithinPixelOf(const Silhouette& other) const {
    for (int index = 0; index < std::ssize(samples_); ++index) {
        if (samples_[index] <= other.samples_[index]) continue;
        bool isNear = false;
        for (int row = -kSupersampling; row <= kSupersampling; ++row) {
            for (int column = -kSupersampling; column <= kSupersampling; ++column)
                isNear = isNear || other.samples_[index + row * side_ + column] != 0;
        }
        if (!isNear) return false;
    }
    return true;
}

bool Silhouette::matches(const Silhouette& other) const {
    const auto area = std::ranges::count(samples_, 1);
    return 10 * std::abs(std::ranges::count(other.samples_, 1) - area) <= area && isWithinPixelOf(other) &&
           other.isWithinPixelOf(*this);
}

}  // namespace orbitone
