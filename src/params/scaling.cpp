#include "params/scaling.hpp"

#include <cmath>

#include "params/parameters.hpp"

namespace orbitone {
namespace {

/// The magnitude above which the scale is logarithmic, or 0 for a linear scale.
double getKnee(const ParameterDescriptor& descriptor) {
    if (descriptor.kind != ParameterKind::Number) return descriptor.maximum > 64 ? 8 : 0;
    if (descriptor.scale == ValueScale::Exponential)
        return descriptor.minimum > 0 ? descriptor.minimum : std::min(descriptor.maximum / 100, 0.25F);
    if (descriptor.maximum <= 2 || descriptor.unit == "dB" || descriptor.unit == "degrees" ||
        descriptor.unit == "ms")
        return 0;
    return descriptor.isRate ? 0.02 : 0.25;
}

double warpValue(double value, double knee) { return knee > 0 ? std::asinh(value / knee) : value; }

}  // namespace

float normalizeValue(const ParameterDescriptor& descriptor, float value) {
    const double knee = getKnee(descriptor);
    const double warpedMinimum = warpValue(descriptor.minimum, knee);
    const double normalizedValue =
        (warpValue(value, knee) - warpedMinimum) / (warpValue(descriptor.maximum, knee) - warpedMinimum);
    return static_cast<float>(std::clamp(normalizedValue, 0.0, 1.0));
}

float denormalizeValue(const ParameterDescriptor& descriptor, float normalizedValue) {
    if (normalizedValue <= 0 || normalizedValue >= 1)
        return clampToRange(descriptor, normalizedValue <= 0 ? descriptor.minimum : descriptor.maximum);
    const double knee = getKnee(descriptor);
    const double warpedValue =
        std::lerp(warpValue(descriptor.minimum, knee), warpValue(descriptor.maximum, knee), normalizedValue);
    const double value = knee > 0 ? std::sinh(warpedValue) * knee : warpedValue;
    const double step = std::pow(10, std::floor(std::log10(std::max(std::abs(value), 0.01))) - 2);
    const double rounded = std::round(value / step) * step + 0.0;  // adding 0.0 converts -0 to 0
    return clampToRange(descriptor, std::clamp<double>(rounded, descriptor.minimum, descriptor.maximum));
}

}  // namespace orbitone
