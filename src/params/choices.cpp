#include "params/choices.hpp"

#include <algorithm>
#include <source_location>
#include <string>
#include <utility>

namespace orbitone {
namespace {

/// `FourWing`, from a function signature that ends in `= orbitone::FlowKind::FourWing]`. Empty if the value
/// has no enumerator, which the compiler prints as a cast.
template <auto Value>
consteval std::string_view getEnumeratorName() {
    std::string_view signature = std::source_location::current().function_name();
    signature.remove_prefix(signature.find("Value = "));
    signature = signature.substr(0, signature.find_first_of(";]"));
    return signature.contains(')') ? "" : signature.substr(signature.rfind(':') + 1);
}

/// Appends `FourWing` as `four_wing`, after a space unless `names` is empty. An empty `enumerator` adds
/// nothing.
constexpr void appendChoiceName(std::string& names, std::string_view enumerator) {
    for (bool isFirst = true; const char character : enumerator) {
        const bool isUpper = character >= 'A' && character <= 'Z';
        if (isUpper && !names.empty()) names += isFirst ? ' ' : '_';
        names += isUpper ? static_cast<char>(character - 'A' + 'a') : character;
        isFirst = false;
    }
}

/// Whether the enumerators of `Enum` are the choices of its parameter, in order, with no extra one after
/// them.
template <ChoiceEnum Enum>
consteval bool matchesTable() {
    std::string names;
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (appendChoiceName(names, getEnumeratorName<static_cast<Enum>(Index)>()), ...);
    }(std::make_index_sequence<getChoices<Enum>().size() + 1>());
    return kChoiceDescriptor<Enum>.kind == ParameterKind::Choice && names == kChoiceDescriptor<Enum>.text;
}

template <ChoiceEnum... Enums>
consteval bool coversEveryChoice() {
    static_assert((matchesTable<Enums>() && ...), "an enum differs from its choices in the parameter table");
    return std::ranges::all_of(descriptors::kBuiltIn, [](const ParameterDescriptor& descriptor) {
        return descriptor.kind != ParameterKind::Choice ||
               ((descriptor.name == kChoiceDescriptor<Enums>.name) || ...);
    });
}

static_assert(
    coversEveryChoice<AttractorPath, BandLayout, FlowKind, ChladniPlate, ShapeKind, EmitterShape, SpawnMode,
                      BoundsShape, BoundsMode, ColourSource, ParticleType, ParticleFacing, SpriteShape,
                      SpriteBlend, BuiltInMesh, MirrorMode, PortraitMode, ResponseCurve, LfoWave,
                      TransitionUnit, TransitionQuantization>(),
    "a choice parameter has no enum in this list");

}  // namespace
}  // namespace orbitone
