#pragma once

#include <span>
#include <string>
#include <vector>

#include "params/parameter_id.hpp"

// The process-wide parameter registry: the built-in parameters, then those registered at run time. It is
// append-only, so ids, references and spans stay valid. Every function is thread-safe, and only
// registerParameter() takes a lock.
namespace orbitone {

inline constexpr std::size_t kMaxRegisteredParameterCount = 1024;

/// One instance of a descriptor.
struct Parameter {
    ParameterId id;
    /// Its position in the order of (version, id), which later releases do not change. Use it, not the id, to
    /// seed
    /// anything that a take replays. A parameter registered at run time follows the built-in ones.
    std::size_t stableIndex = 0;
    std::string name;            // with its instance number: `attractor2.x`
    std::string qualifiedLabel;  // `Attractor 2: X`
    int instanceIndex = 0;
    const ParameterDescriptor& descriptor;
    std::vector<std::string> choices;

    /// Its TOML table: `motion`, or `attractor2`.
    [[nodiscard]] std::string_view getSection() const {
        return std::string_view(name).substr(0, name.find('.'));
    }
};

/// The parameters registered so far, in id order. A later call may return more.
std::span<const Parameter> getParameters();
inline const Parameter& getParameter(ParameterId id) { return getParameters()[id.index]; }

/// Finds a parameter by its numbered name, in any letter case. Null if there is none.
const Parameter* tryFindParameter(std::string_view name);
/// As tryFindParameter(), but throws InputError, naming the nearest valid parameter.
const Parameter& findParameter(std::string_view name);

/// Adds a parameter such as `shader.lift`, copying the strings of `descriptor`, or returns the existing one
/// with an equal descriptor. Rates, triggers, files and numbered groups are built-in only. Throws InputError
/// for an invalid descriptor, a name that has a different one, or more than kMaxRegisteredParameterCount
/// parameters.
const Parameter& registerParameter(ParameterDescriptor descriptor);

}  // namespace orbitone
