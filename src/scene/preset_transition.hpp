#pragma once

#include <span>

#include "scene/preset_instance.hpp"

namespace orbitone {

/// A preset instance and the range [begin, end) of the particles that it owns, as fractions of their count.
struct TransitionSlot {
    PresetInstance instance;
    double duration = 0;  // in seconds, or in beats if `isDurationInBeats`
    bool isDurationInBeats = false;
    double progress = 0;
    double begin = 0;
    double end = 0;

    [[nodiscard]] float getWeight() const { return static_cast<float>(end - begin); }
};

/// Transitions between presets by reassigning particles progressively. Each instance keeps its own forces and
/// colours, so parameters are never interpolated per particle. Not thread-safe.
class PresetTransition {
public:
    static constexpr std::size_t kMaxSlots = 6;

    explicit PresetTransition(PresetInstance firstInstance);

    /// Starts a transition to `instance`. Earlier transitions continue on the remaining particles.
    void start(PresetInstance instance, double duration, bool isDurationInBeats);
    void tick(const Signals& signals);

    /// Oldest first. The weights sum to 1.
    [[nodiscard]] std::span<const TransitionSlot> getSlots() const { return slots_; }
    [[nodiscard]] const PresetInstance& getNewestInstance() const { return slots_.back().instance; }
    PresetInstance& getNewestInstance() { return slots_.back().instance; }
    void restartClocks();

    /// The weighted mean of parameter `id` over the slots, for a parameter that applies to the whole frame.
    [[nodiscard]] float getBlendedValue(ParameterId id) const;

    template <typename Archive>
    void serialize(Archive& archive, std::optional<int> countOverride) {
        slots_.resize(archive.visitCount(slots_.size(), 1, kMaxSlots), slots_.front());
        for (TransitionSlot& slot : slots_) {
            const bool isOldest = &slot == slots_.data();  // it owns the end of the range
            slot.instance.serialize(archive, countOverride);
            archive.visit(slot.duration, slot.isDurationInBeats);
            archive.visitNumber(slot.progress, isOldest ? 0.5 : 0.0, 1.0);
            archive.visitNumber(slot.begin, 0.0, 1.0);
            archive.visitNumber(slot.end, isOldest ? 1.0 : slot.begin, 1.0);
        }
    }

private:
    std::vector<TransitionSlot> slots_;
};

}  // namespace orbitone
