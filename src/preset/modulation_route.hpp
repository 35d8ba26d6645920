#pragma once

#include <array>

#include "audio/analysis/signals.hpp"
#include "params/parameters.hpp"

namespace orbitone {

inline constexpr int kRandomsPerOnset = 3;

/// The input of a modulation route. A value type; the functions of this header are thread-safe.
struct ModulationSource {
    enum class Type : std::uint8_t { Signal, Lfo, Macro, Random };

    Type type = Type::Signal;
    Signal signal = Signal::Level;  // for a random value, the onset that samples it
    int index = 0;                  // of the LFO, macro or random value

    [[nodiscard]] bool isBipolar() const { return type != Type::Signal || signal == Signal::Balance; }
    [[nodiscard]] bool isClock() const { return type == Type::Signal && orbitone::isClock(signal); }
};

/// Every name that `route.from` accepts.
std::span<const std::string> getModulationSourceNames();

/// Throws InputError, naming the nearest valid source.
ModulationSource findModulationSource(std::string_view name);

/// The amount, range, curve and times of route `slot` are parameters, so that they can be modulated.
struct ModulationRoute {
    int slot = 0;
    ModulationSource source;
    ParameterId target;
};

/// Throws InputError if the source cannot modulate `target`.
ModulationRoute makeRoute(int slot, const ModulationSource& source, const Parameter& target);

}  // namespace orbitone
