#include "render/appearance.hpp"

namespace orbitone {

ParticleRange Appearance::setUniforms(const gl::Program& program, const FrameView& view,
                                      const TransitionSlot& slot, std::size_t slotIndex) {
    const ParticleRange range = view.simulation.getRange(slot, view.drawnFraction);
    view.simulation.bindState(program, slot.instance, range);
    updatePalette(slot.instance, slotIndex);
    program.setUniform("palette", palettes_.at(slotIndex).texture);
    program.setUniform("viewFromWorld", view.camera.getViewFromWorld());
    program.setUniform("cameraDistance", view.camera.distance);
    program.setUniform("ticksAgo", view.ticksAgo);
    return range;
}

const Palette::Table& Appearance::updatePalette(const PresetInstance& instance, std::size_t slotIndex) {
    PaletteCache& cached = palettes_.at(slotIndex);
    const float hue = instance.getValues()["colour.hue"];
    const float saturation = instance.getValues()["colour.saturation"];
    const auto requestedKey = std::tie(instance.getPreset()->palette, hue, saturation);
    if (!cached.key || *cached.key != requestedKey) {
        cached.key = requestedKey;
        cached.colors = instance.getPreset()->palette.buildTable(hue, saturation);
        gl::uploadTexels(cached.texture, {Palette::kTableSize, 1}, cached.colors.data());
    }
    return cached.colors;
}

}  // namespace orbitone
