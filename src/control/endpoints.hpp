#pragma once

#include "control/command.hpp"
#include "control/state_snapshot.hpp"

namespace orbitone {

/// A parameter or action that MIDI and OSC address by name. A plain value; the functions below are
/// thread-safe.
struct ControlEndpoint {
    enum class Type { Button, Switch, Fader };

    std::string name;
    std::string label;
    std::string help;
    Type type = Type::Button;
    /// A button's command. For a switch or fader, a template that `makeCommand` fills with the value.
    Command command;

    [[nodiscard]] const ParameterDescriptor& getDescriptor() const;
    /// A switch is on for `value` >= 0.5. A button that has a strength uses `value` for it.
    [[nodiscard]] Command makeCommand(float value) const;
    [[nodiscard]] float getValue(const StateSnapshot& state) const;
};

inline constexpr std::string_view kPresetEndpointPrefix = "preset:";

/// The actions, then every non-text parameter registered so far, except the flash limiter.
std::vector<ControlEndpoint> getControlEndpoints();

/// Also accepts `preset:NAME`. There is no fuzzy matching, so a flood of unknown names is cheap.
std::optional<ControlEndpoint> findControlEndpoint(std::string_view name);

/// Returns the canonical spelling of an endpoint's name, or nullopt if there is no such endpoint.
std::optional<std::string> resolveEndpointName(std::string_view name);

}  // namespace orbitone
