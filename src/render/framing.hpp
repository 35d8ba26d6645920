#pragma once

#include "core/size.hpp"
#include "scene/preset_transition.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Whether `camera.portrait` rotates the scene by 90 degrees in a frame of `size`.
inline bool isRotatedToPortrait(const ParameterValues& values, Size size) {
    return size.getAspectRatio() < 1 && values.getChoice<PortraitMode>() == PortraitMode::Turn;
}

/// The magnification, 1 or more, at which a frame of `size` shows nothing outside `camera.fill_aspect`.
float computeFillZoom(const PresetTransition& transition, Size size);

}  // namespace orbitone
