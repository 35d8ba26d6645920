#include "render/framing.hpp"

#include <algorithm>

namespace orbitone {

float computeFillZoom(const PresetTransition& transition, Size size) {
    float zoom = 1;
    for (const TransitionSlot& slot : transition.getSlots()) {
        const ParameterValues& values = slot.instance.getValues();
        if (!values.isOn("camera.fill_aspect")) continue;
        const float aspect =
            isRotatedToPortrait(values, size) ? 1 / size.getAspectRatio() : size.getAspectRatio();
        const float fillAspect = std::max(values["camera.fill_aspect"], 1.0F);
        zoom += slot.getWeight() * (std::max({aspect / fillAspect, 1 / aspect, 1.0F}) - 1);
    }
    return zoom;
}

}  // namespace orbitone
