#pragma once

#include "preset/preset.hpp"

namespace orbitone {

/// Evaluates one preset's modulation routes, LFOs and random sources. Not thread-safe.
class Modulator {
public:
    explicit Modulator(std::uint32_t seed) : seed_(seed) {}

    /// Returns `base` with this tick's modulation applied. Route, LFO and macro settings are read from
    /// `previousValues`, the last tick's result, so routes may modulate each other in any order.
    ParameterValues tick(const std::vector<ModulationRoute>& routes, const ParameterValues& base,
                         const ParameterValues& previousValues, const Signals& signals);

    /// Moves each envelope of `oldRoutes` to the corresponding route of `newRoutes`, and resets the rest.
    void remapRoutes(const std::vector<ModulationRoute>& oldRoutes,
                     const std::vector<ModulationRoute>& newRoutes);

    template <typename Archive>
    void serialize(Archive& archive) {
        archive.visitImpulseSignals([&](std::size_t signal) { archive.visit(onsetCounts_[signal]); });
        archive.visitArray(lfoCycles_, [&](double& cycles) { archive.visit(cycles); });
        archive.visit(beatPosition_);
        archive.visitArray(envelopes_, [&](Envelope& envelope) {
            archive.visit(envelope.peak, envelope.output, envelope.isStarted);
        });
    }

private:
    struct Envelope {
        double peak = 0;
        double output = 0;
        bool isStarted = false;
    };

    void advanceCounters(const ParameterValues& values, const Signals& signals);
    [[nodiscard]] double readSource(const ModulationSource& source, const ParameterValues& values,
                                    const Signals& signals) const;
    [[nodiscard]] double readLfo(int lfoIndex, const ParameterValues& values) const;
    double evaluateRoute(const ModulationRoute& route, const ParameterValues& values, double input);

    std::uint32_t seed_;
    std::array<std::uint32_t, kSignalCount> onsetCounts_{};
    std::array<double, kLfoCount> lfoCycles_{};
    double beatPosition_ = 0;  // aligned so that bars start at multiples of 4
    std::array<Envelope, kRouteCount> envelopes_{};
};

/// One-dimensional value noise in [-1, 1], with a new random value at each integer `position`.
double getSmoothNoise(std::uint32_t seed, double position);

}  // namespace orbitone
