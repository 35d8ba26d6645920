#pragma once

#include <cstdint>

#include "params/parameter_id.hpp"

// One enum for each built-in choice parameter. choices.cpp checks them against the table at compile time.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

enum class AttractorPath : std::uint8_t { Still, Circle, Orbit, Eight, Wander };
consteval const char* getChoiceKey(AttractorPath /*tag*/) { return "attractor.path"; }

enum class BandLayout : std::uint8_t { Line, Ring };
consteval const char* getChoiceKey(BandLayout /*tag*/) { return "bands.layout"; }

enum class FlowKind : std::uint8_t { None, Lorenz, Aizawa, Thomas, Halvorsen, FourWing };
consteval const char* getChoiceKey(FlowKind /*tag*/) { return "flow.kind"; }

enum class ChladniPlate : std::uint8_t { Square, Round };
consteval const char* getChoiceKey(ChladniPlate /*tag*/) { return "chladni.plate"; }

enum class ShapeKind : std::uint8_t {
    None,
    Sphere,
    Torus,
    Knot,
    Helix,
    Plane,
    Tunnel,
    Cube,
    Spectrum,
    Waveform,
    Image
};
consteval const char* getChoiceKey(ShapeKind /*tag*/) { return "shape.kind"; }

enum class EmitterShape : std::uint8_t { Ball, Point, Box, Sphere, Ring, Disc, Shape, Attractors, Bands };
consteval const char* getChoiceKey(EmitterShape /*tag*/) { return "emit.from"; }

enum class SpawnMode : std::uint8_t { Recycle, Rate };
consteval const char* getChoiceKey(SpawnMode /*tag*/) { return "emit.timing"; }

enum class BoundsShape : std::uint8_t { Box, Sphere };
consteval const char* getChoiceKey(BoundsShape /*tag*/) { return "walls.shape"; }

enum class BoundsMode : std::uint8_t { Bounce, Wrap, Respawn };
consteval const char* getChoiceKey(BoundsMode /*tag*/) { return "walls.mode"; }

enum class ColourSource : std::uint8_t { Palette, Cube, Image };
consteval const char* getChoiceKey(ColourSource /*tag*/) { return "colour.from"; }

enum class ParticleType : std::uint8_t { Point, Sprite, Ring, Mesh };
consteval const char* getChoiceKey(ParticleType /*tag*/) { return "body.kind"; }

enum class ParticleFacing : std::uint8_t { Camera, Velocity, Front, Flat, Random };
consteval const char* getChoiceKey(ParticleFacing /*tag*/) { return "body.facing"; }

enum class SpriteShape : std::uint8_t { Glow, Disc, Ball, Bubble, Star, Flake, Square };
consteval const char* getChoiceKey(SpriteShape /*tag*/) { return "body.sprite"; }

enum class SpriteBlend : std::uint8_t { Add, Alpha };
consteval const char* getChoiceKey(SpriteBlend /*tag*/) { return "body.blend"; }

enum class BuiltInMesh : std::uint8_t { Walker, Bird };
consteval const char* getChoiceKey(BuiltInMesh /*tag*/) { return "body.figure"; }

enum class MirrorMode : std::uint8_t { None, Sideways, Upright, Both };
consteval const char* getChoiceKey(MirrorMode /*tag*/) { return "render.mirror"; }

enum class PortraitMode : std::uint8_t { Fit, Turn };
consteval const char* getChoiceKey(PortraitMode /*tag*/) { return "camera.portrait"; }

enum class ResponseCurve : std::uint8_t { Linear, Square, Cube, Root, Smooth };
consteval const char* getChoiceKey(ResponseCurve /*tag*/) { return "route.curve"; }

enum class LfoWave : std::uint8_t { Sine, Triangle, Saw, Square, Noise, Steps };
consteval const char* getChoiceKey(LfoWave /*tag*/) { return "lfo.wave"; }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"  // GCC reports a scoped enumerator as shadowing the type Seconds
enum class TransitionUnit : std::uint8_t { Seconds, Beats };
#pragma GCC diagnostic pop
consteval const char* getChoiceKey(TransitionUnit /*tag*/) { return "morph.unit"; }

enum class TransitionQuantization : std::uint8_t { None, Beat, Bar };
consteval const char* getChoiceKey(TransitionQuantization /*tag*/) { return "morph.wait"; }

template <typename Enum>
concept ChoiceEnum = requires(Enum value) { getChoiceKey(value); };

/// The first instance of the parameter that `Enum` enumerates.
template <ChoiceEnum Enum>
inline constexpr ParameterId kChoiceId(getChoiceKey(Enum{}));

template <ChoiceEnum Enum>
inline constexpr ParameterDescriptor kChoiceDescriptor =
    descriptors::kBuiltIn[findBuiltInDescriptorIndex(getChoiceKey(Enum{}))];

/// Every enumerator of `Enum`, in order.
template <ChoiceEnum Enum>
constexpr auto getChoices() {
    std::array<Enum, static_cast<std::size_t>(kChoiceDescriptor<Enum>.maximum) + 1> choices{};
    for (std::size_t index = 0; index < choices.size(); ++index) choices[index] = static_cast<Enum>(index);
    return choices;
}

}  // namespace orbitone
