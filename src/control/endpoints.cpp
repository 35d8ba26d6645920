#include "control/endpoints.hpp"

#include "control/command_traits.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

using Type = ControlEndpoint::Type;

const std::vector<ControlEndpoint>& getActionEndpoints() {
    static const std::vector<ControlEndpoint> kEndpoints{
        {"master", "Master", "Master fader", Type::Fader, SetMaster{}},
        {"blackout", "Blackout", "Black out the output", Type::Switch, SetSwitch{SceneSwitch::Blackout}},
        {"freeze", "Freeze", "Freeze the output", Type::Switch, SetSwitch{SceneSwitch::Pause}},
        {"repel", "Repel", "Attractors repel", Type::Switch, SetSwitch{SceneSwitch::Repel}},
        {"autopilot", "Auto-advance", "Auto-advance the set list", Type::Switch,
         SetSwitch{SceneSwitch::Autopilot}},
        {"next", "Next preset", "Next preset", Type::Button, SceneAction::NextPreset},
        {"previous", "Previous preset", "Previous preset", Type::Button, SceneAction::PreviousPreset},
        {"mutate", "Mutate", "Mutate the preset", Type::Button, SceneAction::Mutate},
        {"reset", "Reset", "Reset the particles", Type::Button, SceneAction::Reset},
        {"attractor", "Drop attractor", "Drop an attractor", Type::Button, AddAttractor{}},
        {"undo", "Undo", "Undo an edit", Type::Button, AppCommand::UndoEdit},
        {"redo", "Redo", "Redo an edit", Type::Button, AppCommand::RedoEdit},
        {"tap", "Tap tempo", "Tap the tempo", Type::Button, TempoCommand::Tap},
        {"tempo.half", "Half tempo", "Halve the tempo", Type::Button, TempoCommand::Half},
        {"tempo.double", "Double tempo", "Double the tempo", Type::Button, TempoCommand::Double},
        {"tempo.earlier", "Nudge earlier", "Nudge the beat earlier", Type::Button,
         TempoCommand::NudgeEarlier},
        {"tempo.later", "Nudge later", "Nudge the beat later", Type::Button, TempoCommand::NudgeLater},
        {"tempo.downbeat", "Set downbeat", "Mark the downbeat", Type::Button, TempoCommand::SetDownbeat},
        {"tempo.auto", "Auto tempo", "Follow the music's tempo", Type::Button, TempoCommand::Automatic},
        {"record.start", "Start recording", "Start recording", Type::Button, AppCommand::StartRecording},
        {"record.stop", "Stop recording", "Stop recording", Type::Button, AppCommand::StopRecording},
        {"take.start", "Start take", "Start a take", Type::Button, AppCommand::StartTake},
        {"take.stop", "Stop take", "Stop the take", Type::Button, AppCommand::StopTake},
        {"screenshot", "Screenshot", "Save a screenshot", Type::Button, AppCommand::Screenshot},
    };
    return kEndpoints;
}

std::optional<ControlEndpoint> makeParameterEndpoint(const Parameter& parameter) {
    const ParameterDescriptor& descriptor = parameter.descriptor;
    if (descriptor.kind == ParameterKind::Text || parameter.id == ParameterId("safety.flash_limit"))
        return std::nullopt;
    return ControlEndpoint{parameter.name, parameter.qualifiedLabel, std::string(descriptor.help),
                           descriptor.kind == ParameterKind::Toggle ? Type::Switch : Type::Fader,
                           SetParameter{parameter.id}};
}

}  // namespace

const ParameterDescriptor& ControlEndpoint::getDescriptor() const {
    static constexpr ParameterDescriptor kUnitRange = descriptors::defineNumber({}, 1, {0, 1}, "", "");
    const auto* setParameter = getEventIf<SetParameter>(command);
    return setParameter != nullptr ? getParameter(setParameter->id).descriptor : kUnitRange;
}

Command ControlEndpoint::makeCommand(float value) const {
    if (const auto* setParameter = getEventIf<SetParameter>(command))
        return SetParameter{setParameter->id, value};
    if (const auto* setSwitch = getEventIf<SetSwitch>(command))
        return SetSwitch{setSwitch->target, value >= 0.5F};
    if (getEventIf<SetMaster>(command) != nullptr) return SetMaster{value};
    if (getEventIf<AddAttractor>(command) != nullptr) return AddAttractor{.strength = value};
    return command;
}

float ControlEndpoint::getValue(const StateSnapshot& state) const {
    const SceneStatus& scene = state.scene;
    if (const auto* setParameter = getEventIf<SetParameter>(command))
        return scene.layer.baseValues[setParameter->id];
    if (const auto* setSwitch = getEventIf<SetSwitch>(command)) {
        const std::array states{scene.isPaused, scene.layer.isRepelling, scene.layer.isAutopilotOn,
                                scene.isBlackout};
        return states.at(static_cast<std::size_t>(setSwitch->target)) ? 1 : 0;
    }
    return type == Type::Fader ? scene.masterLevel : 0;
}

std::vector<ControlEndpoint> getControlEndpoints() {
    std::vector<ControlEndpoint> endpoints = getActionEndpoints();
    for (const Parameter& parameter : getParameters()) {
        if (std::optional<ControlEndpoint> endpoint = makeParameterEndpoint(parameter))
            endpoints.push_back(std::move(*endpoint));
    }
    return endpoints;
}

std::optional<ControlEndpoint> findControlEndpoint(std::string_view name) {
    const std::string lowerCaseName = toLowerCase(name);
    if (lowerCaseName.starts_with(kPresetEndpointPrefix)) {
        const std::string presetName(name.substr(kPresetEndpointPrefix.size()));
        return ControlEndpoint{std::string(kPresetEndpointPrefix) + presetName, "Preset " + presetName,
                               "Play the preset", Type::Button, PlayPreset{presetName}};
    }
    if (const Parameter* const parameter = tryFindParameter(name)) return makeParameterEndpoint(*parameter);
    const auto found = std::ranges::find(getActionEndpoints(), lowerCaseName, &ControlEndpoint::name);
    return found != getActionEndpoints().end() ? std::optional(*found) : std::nullopt;
}

std::optional<std::string> resolveEndpointName(std::string_view name) {
    return findControlEndpoint(name).transform([](const ControlEndpoint& endpoint) { return endpoint.name; });
}

}  // namespace orbitone
