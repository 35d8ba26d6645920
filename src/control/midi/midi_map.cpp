#include "control/midi/midi_map.hpp"

#include <cmath>

#include "control/command_traits.hpp"
#include "core/log.hpp"
#include "params/scaling.hpp"
#include "scene/preset_instance.hpp"

namespace orbitone {
namespace {

using MessageType = MidiMessage::Type;

constexpr float kControllerStep = 1.0F / 127;
constexpr int kEncoderDetectionMessageCount = 6;
constexpr int kFirstModeController = 120;  // channel mode messages, which sequencers send automatically

float normalizeMidiValue(MessageType type, int rawValue) {
    // The centre value maps to exactly 0.5, the neutral value of a macro.
    const float centre = type == MessageType::PitchBend ? 8192 : 64;
    const auto value = static_cast<float>(rawValue);
    return value <= centre ? value / centre / 2 : 0.5F + (value - centre) / (centre - 1) / 2;
}

int decodeEncoderSteps(ControllerMode mode, int value) {
    if (mode == ControllerMode::Encoder65And63) return value - 64;
    if (value < 64) return value;
    return mode == ControllerMode::Encoder1And127 ? value - 128 : 64 - value;
}

bool matchesMessage(const MidiMapping& mapping, const MidiMessage& message) {
    return mapping.type == message.type && (mapping.channel == 0 || mapping.channel == message.channel) &&
           (mapping.number == MidiMapping::kAnyNote || mapping.number == message.number);
}

/// Maps pitch class to angle and octave to radius.
glm::vec2 computeNotePosition(int note) {
    const float angle = cyclesToRadians(note / 12.0);
    const int octave = std::clamp(note / 12, 2, 7);
    return glm::vec2(std::sin(angle), std::cos(angle)) * (0.12F * static_cast<float>(octave));
}

}  // namespace

std::vector<Command> MidiMap::translate(std::span<const MidiMessage> messages, const StateSnapshot& state) {
    std::erase_if(pendingValues_, [&](const auto& pending) {
        return !state.hasDeferredCommands ||
               !dependsOnPreset(findControlEndpoint(pending.first).value().command);
    });
    for (const MidiMessage& message : messages) {
        if (message.channel == 0) continue;
        lastMessage_ = message;
        if (message.type == MessageType::ProgramChange) {
            queue_.push(SelectPreset{static_cast<std::size_t>(message.number)});
        } else if (!learnEndpoint_.empty()) {
            learnMapping(message);
        } else {
            // A mapping of a specific note takes precedence over `kAnyNote`.
            MidiMapping* bestMatch = nullptr;
            for (MidiMapping& mapping : mappings_) {
                if (matchesMessage(mapping, message) &&
                    (bestMatch == nullptr || mapping.number >= bestMatch->number))
                    bestMatch = &mapping;
            }
            if (bestMatch != nullptr) applyMapping(*bestMatch, message, state);
        }
    }
    return queue_.drain();
}

void MidiMap::learnMapping(const MidiMessage& message) {
    if (message.type == MessageType::Note && message.value == 0) return;
    if (message.type == MessageType::ControlChange && message.number >= kFirstModeController) return;
    const std::string endpointName = std::exchange(learnEndpoint_, "");
    std::erase_if(mappings_, [&](const MidiMapping& mapping) {
        return matchesMessage(mapping, message) && mapping.number == message.number;
    });
    if (mappings_.size() >= MidiMapping::kMaxCount)
        return logMessage("MIDI learn failed: the limit is {} mappings", MidiMapping::kMaxCount);
    mappings_.push_back({message.type, message.channel, message.number, endpointName});
    controllers_[{message.type, message.channel, message.number}] = {.endpointName = endpointName,
                                                                     .rawValue = message.value};
    remainingDetectionCount_ = kEncoderDetectionMessageCount;
    logMessage("{} mapped to {}", formatMidiSource(message.type, message.channel, message.number),
               findControlEndpoint(endpointName).value_or(ControlEndpoint{.label = endpointName}).label);
}

// An absolute controller never repeats a value, whereas a relative encoder does.
void MidiMap::detectEncoderMode(MidiMapping& mapping, const MidiMessage& message,
                                const ControllerState& controller) {
    if (remainingDetectionCount_ == 0 || &mapping != &mappings_.back() ||
        message.type != MessageType::ControlChange)
        return;
    --remainingDetectionCount_;
    if (controller.rawValue != message.value) return;
    if (message.value == 1 || message.value == 127) mapping.mode = ControllerMode::Encoder1And127;
    if (message.value == 63 || message.value == 65) mapping.mode = ControllerMode::Encoder65And63;
}

void MidiMap::applyMapping(MidiMapping& mapping, const MidiMessage& message, const StateSnapshot& state) {
    const std::optional<ControlEndpoint> endpoint = findControlEndpoint(mapping.endpointName);
    if (!endpoint) return;
    ControllerState& controller = controllers_[{message.type, message.channel, message.number}];
    if (controller.endpointName != endpoint->name) controller = {.endpointName = endpoint->name};
    const float currentValue =
        pendingValues_.try_emplace(endpoint->name, endpoint->getValue(state)).first->second;
    const float normalizedValue = normalizeMidiValue(message.type, message.value);
    const bool isNote = message.type == MessageType::Note;
    // Some buttons send 127 for every press and nothing for a release.
    const bool isPress =
        isNote ? message.value > 0
               : normalizedValue > 0.5F &&
                     (controller.rawValue.value_or(0) == message.value ||
                      normalizeMidiValue(message.type, controller.rawValue.value_or(0)) <= 0.5F);

    std::optional<float> value;
    if (endpoint->type == ControlEndpoint::Type::Button) {
        if (isPress) value = normalizedValue;
    } else if (endpoint->type == ControlEndpoint::Type::Switch && mapping.mode != ControllerMode::Jump) {
        if (isPress) value = 1 - currentValue;
    } else if (endpoint->type == ControlEndpoint::Type::Switch) {
        value = (isNote ? message.value > 0 : normalizedValue > 0.5F) ? 1 : 0;
    } else {
        detectEncoderMode(mapping, message, controller);
        value = computeFaderValue(isNote ? ControllerMode::Jump : mapping.mode, message,
                                  endpoint->getDescriptor(), currentValue, controller);
    }
    controller.rawValue = message.value;
    if (!value) return;

    pendingValues_[endpoint->name] = *value;
    Command command = endpoint->makeCommand(*value);
    if (auto* attractor = std::get_if<AddAttractor>(std::get_if<SceneEvent>(&command)))
        *attractor = {.position = computeNotePosition(message.number), .strength = 2 * *value};
    queue_.push(std::move(command));
}

std::optional<float> MidiMap::computeFaderValue(ControllerMode mode, const MidiMessage& message,
                                                const ParameterDescriptor& descriptor, float currentValue,
                                                ControllerState& controller) {
    const bool isSynchronized = controller.value == currentValue;
    const float normalizedCurrent = normalizeValue(descriptor, currentValue);
    if (mode == ControllerMode::Pickup || mode == ControllerMode::Jump) {
        controller.normalizedValue = normalizeMidiValue(message.type, message.value);
        const float previous = normalizeMidiValue(message.type, controller.rawValue.value_or(message.value));
        const bool hasCrossed =
            normalizedCurrent >= std::min(previous, controller.normalizedValue) - kControllerStep &&
            normalizedCurrent <= std::max(previous, controller.normalizedValue) + kControllerStep;
        controller.isPickupPending = mode == ControllerMode::Pickup && !isSynchronized && !hasCrossed;
        if (controller.isPickupPending) return std::nullopt;
    } else {
        // The normalized value is not rounded, so that small steps accumulate to the next integer or choice.
        const auto steps = static_cast<float>(decodeEncoderSteps(mode, message.value));
        controller.normalizedValue = std::clamp(
            (isSynchronized ? controller.normalizedValue : normalizedCurrent) + steps * kControllerStep, 0.0F,
            1.0F);
        controller.isPickupPending = false;
    }
    return controller.value = denormalizeValue(descriptor, controller.normalizedValue);
}

std::map<std::string, float> MidiMap::getPendingPickups() const {
    std::map<std::string, float> pickups;
    for (const auto& [source, controller] : controllers_) {
        if (controller.isPickupPending)
            pickups.try_emplace(controller.endpointName, controller.normalizedValue);
    }
    return pickups;
}

}  // namespace orbitone
