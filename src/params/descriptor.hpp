#pragma once

#include <cstdint>
#include <string_view>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

enum class ParameterKind : std::uint8_t { Number, Integer, Toggle, Choice, Text };

/// What a parameter's value applies to.
enum class ParameterScope : std::uint8_t {
    Layer,   // one particle layer
    Output,  // the composited frame
    Global,  // the whole show; a live edit outlasts preset changes
};

/// How modulation is applied to a value.
enum class ValueScale : std::uint8_t {
    Linear,
    Exponential,  // in stops: an amount of 1 doubles it
    Cyclic,       // wraps from its maximum to its minimum
};

/// When a shader variant is compiled with the value as a constant, which eliminates unused code.
enum class Specialization : std::uint8_t { Never, WhenZero, Always };

/// The declaration of a parameter, built with the functions below. A value type that does not own its
/// strings.
struct ParameterDescriptor {
    std::string_view name;   // the preset key, `GROUP.FIELD`
    std::string_view label;  // the display name within its group
    ParameterKind kind = ParameterKind::Number;
    ParameterScope scope = ParameterScope::Layer;
    float defaultValue = 0;
    float minimum = 0;
    float maximum = 1;
    std::string_view unit;
    std::string_view help;
    std::string_view text;  // a choice's names, separated by spaces, or a text's default
    ValueScale scale = ValueScale::Linear;
    Specialization specialization = Specialization::Never;
    bool isRate = false;      // integrated into a phase, which is what shaders and paths read
    bool isTrigger = false;   // fires on each rising edge
    bool isFile = false;      // a text that names a file
    float mutationRange = 0;  // the maximum change by Mutate: in stops, or in cycles if it is cyclic
    int version = 1;          // the release that added it; see Parameter::stableIndex

    [[nodiscard]] constexpr std::string_view getGroup() const { return name.substr(0, name.find('.')); }
    [[nodiscard]] constexpr std::string_view getField() const { return name.substr(name.find('.') + 1); }
    /// Whether a route can modulate it.
    [[nodiscard]] constexpr bool isNumeric() const {
        return kind == ParameterKind::Number || kind == ParameterKind::Integer;
    }

    template <typename Field>
    [[nodiscard]] constexpr ParameterDescriptor withField(Field ParameterDescriptor::* field,
                                                          Field value) const {
        ParameterDescriptor descriptor = *this;
        descriptor.*field = value;
        return descriptor;
    }

    [[nodiscard]] constexpr ParameterDescriptor withScope(ParameterScope value) const {
        return withField(&ParameterDescriptor::scope, value);
    }
    [[nodiscard]] constexpr ParameterDescriptor addedInVersion(int value) const {
        return withField(&ParameterDescriptor::version, value);
    }
    [[nodiscard]] constexpr ParameterDescriptor withExponentialScale() const {
        return withField(&ParameterDescriptor::scale, ValueScale::Exponential);
    }
    [[nodiscard]] constexpr ParameterDescriptor withCyclicScale() const {
        return withField(&ParameterDescriptor::scale, ValueScale::Cyclic);
    }
    [[nodiscard]] constexpr ParameterDescriptor specializeWhenZero() const {
        return withField(&ParameterDescriptor::specialization, Specialization::WhenZero);
    }
    [[nodiscard]] constexpr ParameterDescriptor specializeAlways() const {
        return withField(&ParameterDescriptor::specialization, Specialization::Always);
    }
    [[nodiscard]] constexpr ParameterDescriptor withMutation(float range) const {
        return withField(&ParameterDescriptor::mutationRange, range);
    }

    bool operator==(const ParameterDescriptor&) const = default;
};

namespace descriptors {

struct Names {
    std::string_view key;
    std::string_view label;
};

struct Range {
    double minimum;
    double maximum;
};

constexpr ParameterDescriptor defineNumber(Names names, double defaultValue, Range range,
                                           std::string_view unit, std::string_view help) {
    return {.name = names.key,
            .label = names.label,
            .defaultValue = static_cast<float>(defaultValue),
            .minimum = static_cast<float>(range.minimum),
            .maximum = static_cast<float>(range.maximum),
            .unit = unit,
            .help = help};
}

constexpr ParameterDescriptor defineInteger(Names names, int defaultValue, Range range,
                                            std::string_view help) {
    return defineNumber(names, defaultValue, range, "", help)
        .withField(&ParameterDescriptor::kind, ParameterKind::Integer);
}

constexpr ParameterDescriptor definePosition(Names names, std::string_view help) {
    return defineNumber(names, 0, {-8, 8}, "units", help);
}

constexpr ParameterDescriptor defineAngle(Names names, std::string_view help) {
    return defineNumber(names, 0, {-180, 180}, "degrees", help).withCyclicScale();
}

constexpr ParameterDescriptor defineRate(Names names, double defaultValue, std::string_view help) {
    return defineNumber(names, defaultValue, {-30, 30}, "turns/s", help)
        .withField(&ParameterDescriptor::isRate, true);
}

constexpr ParameterDescriptor defineTrigger(Names names, std::string_view help) {
    return defineNumber(names, 0, {0, 4}, "", help).withField(&ParameterDescriptor::isTrigger, true);
}

constexpr ParameterDescriptor defineToggle(Names names, bool defaultValue, std::string_view help) {
    return defineNumber(names, defaultValue ? 1 : 0, {0, 1}, "", help)
        .withField(&ParameterDescriptor::kind, ParameterKind::Toggle)
        .specializeAlways();
}

/// `choices` are separated by single spaces, and the first is the default.
constexpr ParameterDescriptor defineChoice(Names names, std::string_view choices, std::string_view help) {
    float lastIndex = 0;
    for (const char character : choices) lastIndex += character == ' ' ? 1 : 0;
    return {.name = names.key,
            .label = names.label,
            .kind = ParameterKind::Choice,
            .maximum = lastIndex,
            .help = help,
            .text = choices,
            .specialization = Specialization::Always};
}

constexpr ParameterDescriptor defineText(Names names, std::string_view defaultValue, std::string_view help) {
    return {.name = names.key,
            .label = names.label,
            .kind = ParameterKind::Text,
            .help = help,
            .text = defaultValue};
}

constexpr ParameterDescriptor defineFile(Names names, std::string_view help) {
    return defineText(names, "", help).withField(&ParameterDescriptor::isFile, true);
}

}  // namespace descriptors
}  // namespace orbitone
