#pragma once

#include <array>

#include "params/descriptor.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone::descriptors {

/// The built-in parameters. A shader reads `motion.drag` as `motion_drag`, without declaring it. A new group
/// also needs a label in groups.hpp, and a new choice an enum in choices.hpp. Mark every new parameter with
/// addedInVersion(), and never reorder or remove a released one: replaying a take depends on their order.
inline constexpr auto kBuiltIn = std::to_array<ParameterDescriptor>({
    defineNumber({"motion.speed", "Speed"}, 1, {0, 8}, "x", "Time scale of the simulation")
        .withMutation(0.3F),
    defineNumber({"motion.drag", "Drag"}, 12, {0, 1000}, "1/s",
                 "Rate at which particles approach the flow velocity; 1000 removes all inertia")
        .withExponentialScale()
        .withMutation(0.3F),
    defineNumber({"motion.gather", "Centre spring"}, 0, {-100, 100}, "1/s^2",
                 "Spring force towards the origin; negative pushes outward")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"motion.gravity", "Gravity"}, 0, {-50, 50}, "units/s^2", "Downward acceleration")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"motion.jitter", "Jitter"}, 0, {0, 500}, "units/s^2",
                 "Random acceleration, which diffuses lines into mist")
        .specializeWhenZero(),
    defineNumber({"motion.loyalty", "Attractor affinity"}, 0, {0, 1}, "",
                 "Attractor affinity: at 1, each particle follows only its own attractor")
        .specializeWhenZero(),
    defineToggle({"motion.grounded", "Lock to floor"}, false, "Constrains the particles to the floor"),
    defineNumber({"motion.repulsion", "Repulsion"}, 1, {0, 4}, "x",
                 "Multiplies the attractors' strength while Repel is on"),
    defineNumber({"motion.head_start", "Pre-roll"}, 0, {0, 4}, "s",
                 "Pre-roll: extra time simulated during the first second, so that the form appears at once"),

    defineNumber({"attractor.strength", "Strength"}, 0, {-100, 100}, "",
                 "Force at a distance of one unit; negative repels")
        .specializeWhenZero()
        .withMutation(0.4F),
    definePosition({"attractor.x", "X"}, "X position of the path's centre"),
    definePosition({"attractor.y", "Y"}, "Y position of the path's centre"),
    definePosition({"attractor.z", "Z"}, "Z position of the path's centre"),
    defineNumber({"attractor.falloff", "Falloff"}, 2, {0, 3}, "",
                 "Falloff exponent of the force; 2 is inverse square")
        .specializeAlways(),
    defineNumber({"attractor.softening", "Softening"}, 0.04, {0.001, 2}, "units",
                 "Radius inside which the force is softened")
        .withExponentialScale()
        .withMutation(0.3F),
    defineNumber({"attractor.swirl", "Swirl"}, 0, {-8, 8}, "x",
                 "Tangential force around its axis, relative to the attraction")
        .specializeWhenZero()
        .withMutation(0.4F),
    defineAngle({"attractor.tilt", "Axis tilt"}, "Tilts the swirl axis from Z towards Y").withMutation(0.1F),
    defineRate({"attractor.tumble", "Axis rotation"}, 0, "Rotation speed of the swirl axis around Y")
        .withMutation(0.6F),
    defineChoice({"attractor.path", "Path"}, "still circle orbit eight wander",
                 "Motion path: `circle` is in the XY plane and `orbit` in the XZ plane"),
    defineNumber({"attractor.path_size", "Path radius"}, 0.5, {0, 8}, "units", "Radius of the path")
        .withMutation(0.2F),
    defineRate({"attractor.path_speed", "Path speed"}, 0.1, "Speed along the path").withMutation(0.6F),
    defineAngle({"attractor.path_phase", "Path phase"}, "Phase offset along the path"),

    defineNumber({"pointer.strength", "Strength"}, 0.4, {-10, 10}, "units/s",
                 "Speed at which the mouse attracts particles one unit away, while its button is down"),

    defineNumber({"bands.strength", "Strength"}, 0, {-100, 100}, "",
                 "Force of 16 attractors, one per frequency band, each acting on its own particles")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineChoice({"bands.layout", "Layout"}, "line ring",
                 "Arrangement of the attractors, from bass to treble"),
    defineNumber({"bands.size", "Size"}, 1.4, {0, 8}, "units",
                 "Half the line's length, or the ring's radius"),
    defineNumber({"bands.lift", "Displacement"}, 0.6, {-4, 4}, "units",
                 "Displacement of an attractor, upward or outward, by its band's level")
        .withMutation(0.3F),
    defineNumber({"bands.boost", "Boost"}, 1, {0, 8}, "x",
                 "Gain of an attractor's force by its band's level"),
    defineNumber({"bands.swirl", "Swirl"}, 0.5, {-8, 8}, "x",
                 "Tangential force around each attractor, relative to the attraction")
        .withMutation(0.4F),
    defineNumber({"bands.softening", "Softening"}, 0.1, {0.001, 2}, "units",
                 "Radius inside which the force is softened")
        .withExponentialScale(),
    defineRate({"bands.spin", "Rotation speed"}, 0, "Rotation speed of the ring"),

    defineTrigger({"shock.trigger", "Trigger"}, "Emits a shockwave on each rising edge, scaled by its value"),
    defineNumber({"shock.strength", "Strength"}, 0, {-500, 500}, "units/s^2",
                 "Outward force at the wavefront")
        .specializeWhenZero()
        .withMutation(0.4F),
    defineNumber({"shock.speed", "Speed"}, 3, {0.1, 20}, "units/s", "Propagation speed of a shockwave")
        .withExponentialScale()
        .withMutation(0.3F),
    defineNumber({"shock.width", "Width"}, 0.2, {0.01, 4}, "units", "Thickness of the wavefront")
        .withExponentialScale(),
    defineNumber({"shock.glow", "Glow"}, 1, {0, 16}, "x",
                 "Extra brightness of the particles at the wavefront"),
    definePosition({"shock.x", "X"}, "X position of the shockwave's origin"),
    definePosition({"shock.y", "Y"}, "Y position of the shockwave's origin"),
    definePosition({"shock.z", "Z"}, "Z position of the shockwave's origin"),

    defineNumber({"curl.strength", "Strength"}, 0, {0, 20}, "units/s", "Speed of the turbulence (curl noise)")
        .specializeWhenZero()
        .withMutation(0.5F),
    defineNumber({"curl.size", "Scale"}, 1, {0.02, 16}, "units", "Scale of the largest eddies")
        .withExponentialScale()
        .withMutation(0.5F),
    defineNumber({"curl.detail", "Detail"}, 0.5, {0, 1.5}, "", "Amplitude of the finer noise octaves")
        .withMutation(0.4F),
    defineRate({"curl.change", "Evolution speed"}, 0.05, "Evolution speed of the noise").withMutation(0.6F),
    defineAngle({"curl.phase", "Phase"},
                "Phase offset of the noise evolution; a target for a band's time signal"),
    defineToggle({"curl.flat", "2D"}, false, "Constrains the turbulence to the XY plane"),

    defineNumber({"vortex.strength", "Strength"}, 0, {-20, 20}, "units/s", "Flow speed around the Y axis")
        .specializeWhenZero()
        .withMutation(0.4F),
    defineNumber({"vortex.radius", "Core radius"}, 0.5, {0.01, 8}, "units",
                 "Core radius, where the flow is fastest")
        .withExponentialScale()
        .withMutation(0.3F),
    defineNumber({"vortex.inflow", "Inflow"}, 0, {-4, 4}, "x",
                 "Radial flow towards the axis, relative to the strength")
        .withMutation(0.3F),
    defineNumber({"vortex.lift", "Axial flow"}, 0, {-8, 8}, "x",
                 "Axial flow in the core, relative to the strength")
        .withMutation(0.3F),
    defineAngle({"vortex.tilt", "Axis tilt"}, "Tilts the axis from Y towards Z"),

    defineNumber({"wind.x", "X"}, 0, {-20, 20}, "units/s", "Wind velocity along X")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"wind.y", "Y"}, 0, {-20, 20}, "units/s", "Wind velocity along Y")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"wind.z", "Z"}, 0, {-20, 20}, "units/s", "Wind velocity along Z")
        .specializeWhenZero()
        .withMutation(0.3F),

    defineNumber({"wind.spread", "Variation"}, 0, {0, 1}, "",
                 "Random variation of the wind speed per particle")
        .specializeWhenZero(),

    defineChoice({"flow.kind", "Type"}, "none lorenz aizawa thomas halvorsen four_wing",
                 "Strange attractor that defines the flow field; it needs a high drag"),
    defineNumber({"flow.speed", "Speed"}, 1, {-8, 8}, "x", "Speed along the flow field").withMutation(0.3F),
    defineNumber({"flow.size", "Scale"}, 1, {0.05, 8}, "units", "Approximate radius of the strange attractor")
        .withExponentialScale(),
    defineNumber({"flow.bend", "Coefficient"}, 0, {-1, 1}, "",
                 "Offsets one coefficient of its equations, which changes its form"),

    defineNumber({"chladni.strength", "Strength"}, 0, {0, 1000}, "1/s^2",
                 "Force towards the nodal lines of a vibrating plate")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineChoice({"chladni.plate", "Plate"}, "square round", "Shape of the plate, which is in the XY plane"),
    defineNumber({"chladni.n", "Wave number N"}, 2, {0, 24}, "", "First wave number of the lowest mode")
        .withMutation(0.5F),
    defineNumber({"chladni.m", "Wave number M"}, 5, {0, 24}, "",
                 "Second wave number; on a round plate, the number of spokes")
        .withMutation(0.5F),
    defineNumber({"chladni.low", "Low mode"}, 1, {0, 4}, "", "Amplitude of the lowest mode"),
    defineNumber({"chladni.mid", "Mid mode"}, 0, {0, 4}, "", "Amplitude of the middle mode"),
    defineNumber({"chladni.high", "High mode"}, 0, {0, 4}, "", "Amplitude of the highest mode"),
    defineNumber({"chladni.shake", "Vibration"}, 0, {0, 500}, "units/s^2",
                 "Random force on particles away from the nodal lines"),

    defineChoice({"shape.kind", "Type"},
                 "none sphere torus knot helix plane tunnel cube spectrum waveform image",
                 "Target shape, on which each particle has a target position"),
    defineFile({"shape.image", "Image"},
               "PNG, JPEG, WebP or SVG for the `image` shape; the default is Orbitone's logo"),
    defineNumber({"shape.pull", "Spring"}, 0, {0, 2000}, "1/s^2",
                 "Spring force towards a particle's target position")
        .specializeWhenZero()
        .withMutation(0.4F),
    defineNumber({"shape.loose", "Release"}, 0, {0, 1}, "",
                 "Fraction of the particles that the spring releases as they age")
        .specializeWhenZero(),
    defineNumber({"shape.blow", "Normal force"}, 0, {-500, 500}, "units/s^2",
                 "Force along the surface normal")
        .specializeWhenZero(),
    defineNumber({"shape.size", "Size"}, 0.8, {0.01, 8}, "units", "Radius, or half the height")
        .withExponentialScale(),
    defineNumber({"shape.stretch", "Stretch"}, 1, {0.1, 16}, "x",
                 "Width, or a tunnel's length, relative to the size")
        .withExponentialScale(),
    defineNumber({"shape.thickness", "Thickness"}, 0.3, {0, 2}, "x",
                 "Radius of a tube, depth of a flat shape or displacement of a plane")
        .withMutation(0.4F),
    defineInteger({"shape.lines", "Lines"}, 0, {0, 512}, "Draws the surface as this many lines; 0 fills it")
        .withMutation(0.6F),
    defineNumber({"shape.twist", "Twist"}, 0, {-16, 16}, "turns",
                 "Twists the lines; an integer closes them on a torus or knot"),
    defineNumber({"shape.ripple", "Audio displacement"}, 0, {-2, 2}, "x",
                 "Displacement of each line by its band's level")
        .specializeWhenZero(),
    defineToggle({"shape.round", "Circular"}, false, "Bends the spectrum or waveform into a ring"),
    defineRate({"shape.slide", "Scroll speed"}, 0, "Scroll speed of the lines across the surface")
        .withMutation(0.5F),
    defineRate({"shape.spin", "Rotation speed"}, 0, "Rotation speed around Y").withMutation(0.5F),
    defineAngle({"shape.tilt", "Tilt"}, "Tilts the shape from Y towards Z"),

    defineChoice({"emit.from", "Emitter shape"}, "ball point box sphere ring disc shape attractors bands",
                 "Emitter shape; rings and discs are in the XZ plane"),
    defineChoice({"emit.timing", "Spawn mode"}, "recycle rate",
                 "A particle respawns as soon as it dies, or at `emit.rate`"),
    defineNumber({"emit.rate", "Spawn rate"}, 100, {0, 10000000}, "1/s",
                 "Particles spawned per second; the particle count limits how many are alive")
        .withExponentialScale(),
    defineNumber({"emit.duration", "Duration"}, 0, {0, 3600}, "s", "Duration of the emission; 0 is unlimited")
        .specializeWhenZero(),
    defineToggle({"emit.loop", "Loop"}, true, "Repeats the emission after a pause; off makes it a one-shot"),
    defineNumber({"emit.rest", "Pause"}, 1, {0, 3600}, "s", "Pause between emissions"),
    defineNumber({"emit.life_min", "Lifetime min"}, 4, {0, 600}, "s", "Minimum lifetime")
        .withExponentialScale(),
    defineNumber({"emit.life_max", "Lifetime max"}, 12, {0, 600}, "s", "Maximum lifetime; 0 is unlimited")
        .withExponentialScale()
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"emit.delay_min", "Delay min"}, 0, {0, 60}, "s",
                 "Minimum delay between spawning and the start of the lifetime")
        .specializeWhenZero(),
    defineNumber({"emit.delay_max", "Delay max"}, 0, {0, 60}, "s",
                 "Maximum delay between spawning and the start of the lifetime")
        .specializeWhenZero(),

    defineNumber({"emit.fade_in", "Fade in"}, 0.1, {0, 1}, "", "Fade-in time, as a fraction of the lifetime"),
    defineNumber({"emit.fade_out", "Fade out"}, 0.3, {0, 1}, "",
                 "Fade-out time, as a fraction of the lifetime"),
    defineNumber({"emit.burst", "Burst"}, 0, {0, 1}, "",
                 "Fraction of all particles spawned in this tick; a target for an onset signal")
        .specializeWhenZero(),
    defineNumber({"emit.size", "Radius"}, 1, {0, 8}, "units", "Radius of the emitter"),
    defineNumber({"emit.width", "Scale X"}, 1, {0, 16}, "x", "Scales the emitter along X"),
    defineNumber({"emit.height", "Scale Y"}, 1, {0, 16}, "x", "Scales the emitter along Y"),
    defineNumber({"emit.depth", "Scale Z"}, 1, {0, 16}, "x", "Scales the emitter along Z"),
    definePosition({"emit.x", "X"}, "X position of the emitter"),
    definePosition({"emit.y", "Y"}, "Y position of the emitter"),
    definePosition({"emit.z", "Z"}, "Z position of the emitter"),
    defineAngle({"emit.tilt", "Tilt"}, "Tilts the emitter from Y towards Z"),
    defineRate({"emit.spin", "Rotation speed"}, 0, "Rotation speed around the emitter's local Y axis")
        .specializeWhenZero()
        .withMutation(0.5F),
    defineInteger({"emit.strands", "Strands"}, 0, {0, 4096},
                  "Groups the spawn positions into this many strands or sheets; 0 distributes them evenly")
        .specializeWhenZero()
        .withMutation(0.6F),
    defineNumber({"emit.spread", "Position jitter"}, 0, {0, 4}, "units",
                 "Random offset of each spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.outward", "Radial speed"}, 0, {-20, 20}, "units/s",
                 "Initial speed away from the emitter")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"emit.x_min", "Offset X min"}, 0, {-8, 8}, "units",
                 "Minimum X offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.x_max", "Offset X max"}, 0, {-8, 8}, "units",
                 "Maximum X offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.y_min", "Offset Y min"}, 0, {-8, 8}, "units",
                 "Minimum Y offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.y_max", "Offset Y max"}, 0, {-8, 8}, "units",
                 "Maximum Y offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.z_min", "Offset Z min"}, 0, {-8, 8}, "units",
                 "Minimum Z offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.z_max", "Offset Z max"}, 0, {-8, 8}, "units",
                 "Maximum Z offset of the spawn position")
        .specializeWhenZero(),
    defineNumber({"emit.speed_min", "Speed min"}, 0, {0, 20}, "units/s",
                 "Minimum initial speed, within the emission cone")
        .specializeWhenZero()
        .withMutation(0.15F),
    defineNumber({"emit.speed_max", "Speed max"}, 0, {0, 20}, "units/s",
                 "Maximum initial speed, within the emission cone")
        .specializeWhenZero()
        .withMutation(0.15F),
    defineNumber({"emit.cone_min", "Cone angle min"}, 0, {0, 180}, "degrees",
                 "Minimum angle between the initial velocity and the emitter's Y axis"),
    defineNumber({"emit.cone_max", "Cone angle max"}, 0, {0, 180}, "degrees",
                 "Maximum angle between the initial velocity and the emitter's Y axis"),
    defineNumber({"emit.heading_min", "Azimuth min"}, 0, {-360, 360}, "degrees",
                 "Minimum azimuth of the initial velocity; 0 is +X"),
    defineNumber({"emit.heading_max", "Azimuth max"}, 360, {-360, 360}, "degrees",
                 "Maximum azimuth of the initial velocity; 0 is +X"),
    defineNumber({"emit.push_x_min", "Acceleration X min"}, 0, {-50, 50}, "units/s^2",
                 "Minimum per-particle acceleration along X")
        .specializeWhenZero(),
    defineNumber({"emit.push_x_max", "Acceleration X max"}, 0, {-50, 50}, "units/s^2",
                 "Maximum per-particle acceleration along X")
        .specializeWhenZero(),
    defineNumber({"emit.push_y_min", "Acceleration Y min"}, 0, {-50, 50}, "units/s^2",
                 "Minimum per-particle acceleration along Y")
        .specializeWhenZero(),
    defineNumber({"emit.push_y_max", "Acceleration Y max"}, 0, {-50, 50}, "units/s^2",
                 "Maximum per-particle acceleration along Y")
        .specializeWhenZero(),
    defineNumber({"emit.push_z_min", "Acceleration Z min"}, 0, {-50, 50}, "units/s^2",
                 "Minimum per-particle acceleration along Z")
        .specializeWhenZero(),
    defineNumber({"emit.push_z_max", "Acceleration Z max"}, 0, {-50, 50}, "units/s^2",
                 "Maximum per-particle acceleration along Z")
        .specializeWhenZero(),

    defineChoice({"walls.shape", "Shape"}, "box sphere",
                 "Shape of the bounds; a sphere's radius is `walls.size`"),
    defineChoice({"walls.mode", "Mode"}, "bounce wrap respawn",
                 "What happens to a particle that reaches the bounds"),
    defineNumber({"walls.size", "Size"}, 4, {0.05, 16}, "units", "Half the height of the bounds"),
    defineNumber({"walls.width", "Width"}, 1, {0.01, 16}, "x", "Width of a box, relative to its height"),
    defineNumber({"walls.depth", "Depth"}, 1, {0.01, 16}, "x", "Depth of a box, relative to its height"),
    defineToggle({"walls.follow", "Follow camera"}, false,
                 "Moves the bounds with the camera, for endless rain or snow"),
    defineNumber({"walls.bounce", "Restitution"}, 1, {0, 1}, "",
                 "Restitution: the fraction of its speed that a particle retains in a bounce"),

    defineChoice(
        {"colour.from", "Source"}, "palette cube image",
        "Colour source: the palette, the position in a unit cube as (x, y, 1 - y), or the shape's image"),
    defineText({"colour.palette", "Palette"}, "#2a1bff #00c8ff #ff3d9a #ffb347",
               "Gradient of up to 16 colours, interpolated in Oklab and mirrored past either end"),
    defineAngle({"colour.hue", "Hue shift"}, "Rotates the palette's hue").withMutation(0.5F),
    defineNumber({"colour.saturation", "Saturation"}, 1, {0, 2}, "x", "Scales the palette's chroma"),
    defineNumber({"colour.shift", "Gradient offset"}, 0, {-1, 1}, "",
                 "Offset of the gradient position: 0 is the first colour and 1 the last")
        .withCyclicScale(),
    defineNumber({"colour.x", "Gradient by X"}, 0, {-16, 16}, "", "Gradient offset per unit of X")
        .specializeWhenZero(),
    defineNumber({"colour.y", "Gradient by Y"}, 0, {-16, 16}, "", "Gradient offset per unit of Y")
        .specializeWhenZero(),
    defineNumber({"colour.radius", "Gradient by radius"}, 0, {-16, 16}, "",
                 "Gradient offset per unit of distance from the origin")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"colour.speed", "Gradient by speed"}, 0, {-16, 16}, "", "Gradient offset per unit of speed")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"colour.force", "Gradient by force"}, 0, {-16, 16}, "",
                 "Gradient offset per stop (doubling) of the force")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"colour.age", "Gradient by age"}, 0, {-16, 16}, "", "Gradient offset over the lifetime")
        .specializeWhenZero()
        .withMutation(0.3F),
    defineNumber({"colour.band", "Gradient by band"}, 0, {-16, 16}, "",
                 "Gradient offset from the first band, line or attractor to the last")
        .specializeWhenZero(),

    defineNumber({"colour.random", "Gradient by random"}, 0, {-16, 16}, "",
                 "Range of a random gradient offset per particle")
        .specializeWhenZero(),

    defineChoice({"body.kind", "Particle type"}, "point sprite ring mesh", "Particle type"),
    defineNumber({"body.start_size_min", "Start size min"}, 0.05, {0, 8}, "units", "Minimum size at spawn"),
    defineNumber({"body.start_size_max", "Start size max"}, 0.05, {0, 8}, "units", "Maximum size at spawn"),
    defineNumber({"body.end_size_min", "End size min"}, 0.05, {0, 8}, "units",
                 "Minimum size at the end of the lifetime"),
    defineNumber({"body.end_size_max", "End size max"}, 0.05, {0, 8}, "units",
                 "Maximum size at the end of the lifetime"),
    defineNumber({"body.scale", "Scale"}, 1, {0, 64}, "x", "Multiplies every size")
        .withExponentialScale()
        .withMutation(0.3F),
    defineInteger(
        {"body.reference_count", "Reference count"}, 0, {0, 1000000},
        "Particle count at which sizes apply; other counts scale them to keep the brightness. 0 is off")
        .addedInVersion(2),
    defineNumber({"body.spin_min", "Spin min"}, 0, {-30, 30}, "turns/s", "Minimum rotation speed"),
    defineNumber({"body.spin_max", "Spin max"}, 0, {-30, 30}, "turns/s", "Maximum rotation speed"),
    defineChoice({"body.facing", "Orientation"}, "camera velocity front flat random",
                 "Orientation of a sprite or ring; the last three are fixed in world space"),
    defineNumber({"body.streak", "Velocity stretch"}, 0, {0, 4}, "s",
                 "Stretches a velocity-aligned sprite by the distance that it moves in this time"),
    defineChoice({"body.sprite", "Sprite"}, "glow disc ball bubble star flake square", "Built-in sprite"),
    defineFile({"body.image", "Sprite image"}, "PNG, JPEG, WebP or SVG to use as the sprite"),
    defineChoice({"body.blend", "Blend mode"}, "add alpha",
                 "Blend mode of sprites: additive, or alpha with depth sorting"),
    defineNumber({"body.opacity", "Opacity"}, 1, {0, 1}, "", "Opacity of a sprite"),
    defineChoice({"body.figure", "Mesh"}, "walker bird", "Built-in mesh"),
    defineFile({"body.model", "Model"}, "A `.glb` or `.gltf` to use as the mesh"),
    defineText({"body.clip", "Animation clip"}, "",
               "The model's animation clip; the default is a walk, or else the first"),
    defineRate({"body.stride", "Animation speed"}, 1, "Animation cycles per second"),
    defineAngle({"body.phase", "Animation phase"},
                "Phase offset of the animation; a saw LFO here syncs it to the beat"),
    defineNumber({"body.scatter", "Phase variation"}, 1, {0, 1}, "turns",
                 "Random variation of the animation phase per particle"),
    defineToggle({"body.culling", "Culling and LOD"}, true,
                 "Frustum culling, and lower levels of detail for distant meshes"),
    defineNumber({"body.fog", "Fog distance"}, 0, {0, 100}, "units",
                 "Distance from the camera at which sprites, rings and meshes have faded out; 0 is off"),
    defineNumber({"body.metallic", "Metallic"}, 0, {0, 1}, "", "Metalness, from dielectric to metal"),
    defineNumber({"body.roughness", "Roughness"}, 0.5, {0.05, 1}, "",
                 "Surface roughness, from glossy to matt"),
    defineNumber({"body.glow", "Emission"}, 0, {0, 16}, "", "Emissive intensity of a ring or mesh"),

    defineNumber({"sun.strength", "Intensity"}, 1, {0, 100}, "",
                 "Intensity of the directional light on rings, meshes and the floor")
        .withExponentialScale(),
    defineAngle({"sun.bearing", "Azimuth"}, "Azimuth of the light; 0 is +Z, behind the default camera")
        .withMutation(0.15F),
    defineNumber({"sun.height", "Elevation"}, 50, {5, 90}, "degrees", "Elevation of the light"),
    defineNumber({"sun.ambient", "Ambient"}, 0.1, {0, 16}, "", "Intensity of the ambient light"),
    defineNumber({"sun.reach", "Shadow radius"}, 3, {0, 32}, "units",
                 "Radius within which it casts shadows; 0 is off"),

    defineNumber({"lamp.strength", "Intensity"}, 0, {0, 100}, "",
                 "Intensity of a point light at a distance of one unit"),
    definePosition({"lamp.x", "X"}, "X position of the light"),
    definePosition({"lamp.y", "Y"}, "Y position of the light"),
    definePosition({"lamp.z", "Z"}, "Z position of the light"),
    defineNumber({"lamp.colour", "Colour"}, 0.5, {0, 1}, "",
                 "Colour of the light, as a position in the palette"),

    defineNumber({"floor.radius", "Radius"}, 0, {0, 64}, "units",
                 "Radius at which the floor has faded out; 0 is no floor"),
    definePosition({"floor.y", "Y"}, "Y position of the floor"),
    defineNumber({"floor.shade", "Brightness"}, 0.3, {0, 1}, "", "Brightness of the floor"),
    defineNumber({"floor.colour", "Colour"}, 0, {0, 1}, "", "Tint colour, as a position in the palette"),
    defineNumber({"floor.tint", "Tint"}, 0, {0, 1}, "", "Tint amount, from grey to `floor.colour`"),

    defineNumber({"render.exposure", "Exposure"}, 1, {0, 1000}, "x",
                 "Brightness; for points, independent of the particle count and resolution")
        .withExponentialScale(),
    defineToggle({"render.soft", "Anti-aliasing"}, true,
                 "Anti-aliases each point over four pixels; off gives hard one-pixel points"),
    defineNumber({"render.point_size", "Point size"}, 1, {1, 16}, "pixels", "Point size at 1080p")
        .withExponentialScale(),
    defineNumber({"render.depth_fade", "Depth fade"}, 0, {0, 8}, "1/unit",
                 "Dims particles behind the centre and brightens those in front of it")
        .specializeWhenZero(),
    defineNumber({"render.aperture", "Aperture"}, 0, {0, 0.5}, "", "Amount of depth-of-field blur")
        .specializeWhenZero(),
    definePosition({"render.focus", "Focus"}, "Distance of the focal plane behind the centre"),
    defineNumber({"render.shutter", "Motion blur"}, 1, {0, 1}, "ticks", "Shutter time of the motion blur")
        .specializeWhenZero(),
    defineNumber({"render.sparkle", "Sparkle"}, 0, {0, 1}, "", "Random glints on a few particles")
        .specializeWhenZero(),
    defineNumber({"render.band_light", "Band brightness"}, 0, {0, 1}, "",
                 "Modulation of each particle's brightness by its band's level")
        .specializeWhenZero(),
    defineInteger({"render.kaleidoscope", "Kaleidoscope"}, 0, {0, 32},
                  "Distributes the particles over this many rotated copies")
        .specializeWhenZero()
        .withMutation(0.5F),
    defineChoice(
        {"render.mirror", "Mirror"}, "none sideways upright both",
        "Distributes the particles over mirrored copies; `sideways` is horizontal and `upright` vertical"),

    defineNumber({"post.trails", "Trails"}, 0, {0, 2}, "s",
                 "Decay time of the trails, to about a third of their brightness")
        .withExponentialScale()
        .withMutation(0.5F),
    defineNumber({"post.bloom", "Bloom"}, 0, {0, 4}, "", "Intensity of the glow around highlights"),
    defineNumber({"post.bloom_size", "Bloom radius"}, 0.5, {0, 1}, "",
                 "Bloom radius, from a tight halo to a wide haze"),
    defineNumber({"post.white", "White point"}, 10, {1, 1000}, "",
                 "Brightness at which tone mapping desaturates colours towards white")
        .withScope(ParameterScope::Output)
        .withExponentialScale(),
    defineNumber({"post.toe", "Toe"}, 0.08, {0, 1}, "",
                 "Toe of the tone curve: the brightness below which the image rolls off to black")
        .withScope(ParameterScope::Output),
    defineNumber({"post.dither", "Dither"}, 1, {0, 4}, "levels", "Amplitude of the noise that hides banding")
        .withScope(ParameterScope::Output),

    defineNumber({"camera.distance", "Distance"}, 2.6, {0.05, 50}, "units", "Distance from the centre")
        .withExponentialScale(),
    defineNumber({"camera.fov", "Field of view"}, 45, {5, 140}, "degrees",
                 "Field of view across the frame's shorter side"),
    defineAngle({"camera.yaw", "Yaw"}, "Azimuth of the camera around Y"),
    defineAngle({"camera.pitch", "Pitch"}, "Elevation of the camera above the horizon"),
    defineAngle({"camera.roll", "Roll"}, "Rotation around the view axis"),
    defineRate({"camera.orbit", "Orbit speed"}, 0, "Orbit speed around the centre").withMutation(0.5F),
    defineRate({"camera.spin", "Roll speed"}, 0, "Rotation speed around the view axis").withMutation(0.5F),
    definePosition({"camera.height", "Target Y"}, "Y position of the look-at target"),
    defineNumber({"camera.shake", "Shake"}, 0, {0, 10}, "degrees", "Amplitude of the camera shake"),
    defineTrigger({"camera.cut", "Cut"}, "Cuts to a new angle on each rising edge"),
    defineNumber({"camera.cut_angle", "Cut angle"}, 60, {0, 180}, "degrees",
                 "Maximum change of angle in a cut"),
    defineChoice({"camera.portrait", "Portrait mode"}, "fit turn",
                 "In a portrait frame, fit the width or rotate the scene by 90 degrees"),
    defineNumber({"camera.fill_aspect", "Fill aspect"}, 0, {0, 8}, "x",
                 "Aspect ratio that the scene fills; a frame that would show more zooms in. 0 is off")
        .addedInVersion(2),

    defineText(
        {"route.from", "Source"}, "",
        "Modulation source: a signal, `lfo1`, `macro1`, or a random value per onset such as `kick_random1`"),
    defineText({"route.to", "Target"}, "", "Modulation target: a numeric parameter"),
    defineNumber({"route.amount", "Amount"}, 0, {-2000, 2000}, "",
                 "Modulation depth at full signal, in the target's unit, or in stops where that is marked"),
    defineNumber({"route.low", "Input low"}, 0, {-1000, 1000}, "",
                 "Input range: the source value that maps to 0"),
    defineNumber({"route.high", "Input high"}, 1, {-1000, 1000}, "",
                 "Input range: the source value that maps to 1"),
    defineChoice({"route.curve", "Curve"}, "linear square cube root smooth",
                 "Response curve within the input range"),
    defineNumber({"route.attack", "Attack"}, 0, {0, 60}, "s", "Attack time of the smoothing"),
    defineNumber({"route.release", "Release"}, 0, {0, 60}, "s", "Release time of the smoothing"),

    defineChoice({"lfo.wave", "Waveform"}, "sine triangle saw square noise steps",
                 "Waveform, from -1 to 1; `noise` is smooth random and `steps` is sample and hold"),
    defineRate({"lfo.rate", "Rate"}, 0.05, "Frequency when free-running"),
    defineNumber({"lfo.beats", "Beat sync"}, 0, {0, 1024}, "beats",
                 "Period when synced to the beat; 0 is free-running"),
    defineAngle({"lfo.phase", "Phase"}, "Phase offset"),

    defineText({"macro.name", "Name"}, "", "Label of the macro knob"),
    defineNumber({"macro.value", "Value"}, 0.5, {0, 1}, "",
                 "Knob position; as a modulation source it runs from -1 to 1, so the centre is neutral"),

    defineNumber({"morph.time", "Duration"}, 2, {0, 256}, "", "Duration of the transition to this preset"),
    defineChoice({"morph.unit", "Unit"}, "seconds beats", "Unit of the duration"),
    defineChoice({"morph.wait", "Quantise"}, "none beat bar", "Quantises the start of the transition"),

    defineToggle({"autopilot.enabled", "Auto-advance"}, false,
                 "Auto-advances through the set list from the start of the show; read from its first preset"),
    defineInteger({"autopilot.bars", "Bars"}, 16, {1, 1024}, "Duration of this preset in bars"),
    defineToggle({"autopilot.drops", "Advance on drops"}, true, "Also advances at a drop"),

    defineToggle({"audio.auto_gain", "Auto gain"}, true, "Automatic gain control")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.gain", "Gain"}, 0, {-60, 60}, "dB", "Input gain, added to the automatic gain")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.bass_trim", "Bass trim"}, 0, {-24, 24}, "dB", "Gain of the bass band")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.mid_trim", "Mid trim"}, 0, {-24, 24}, "dB", "Gain of the mid band")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.treble_trim", "Treble trim"}, 0, {-24, 24}, "dB", "Gain of the treble band")
        .withScope(ParameterScope::Global),
    defineInteger({"audio.channel", "Channel"}, 0, {0, 64},
                  "Input channel to analyse, from 1; 0 mixes all channels")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.delay", "Delay"}, 0, {0, 1000}, "ms",
                 "Delays the audio reaction, to compensate for speaker latency")
        .withScope(ParameterScope::Global),
    defineNumber({"audio.beat_lead", "Beat lead"}, 0, {0, 500}, "ms",
                 "Advances predicted beats, to compensate for display latency")
        .withScope(ParameterScope::Global),

    defineToggle({"safety.flash_limit", "Flash limiter"}, true,
                 "Limits the output to three flashes per second; only `--set` can turn it off")
        .withScope(ParameterScope::Output),
});

}  // namespace orbitone::descriptors
