#pragma once

#include "control/coalescing_queue.hpp"
#include "control/endpoints.hpp"
#include "editor/midi_mapping.hpp"

namespace orbitone {

/// Translates MIDI messages to commands, and implements MIDI learn. Not thread-safe.
class MidiMap {
public:
    explicit MidiMap(std::vector<MidiMapping> mappings) : mappings_(std::move(mappings)) {}

    /// The commands of the previous call must have been applied to `state`, unless it has deferred commands.
    std::vector<Command> translate(std::span<const MidiMessage> messages, const StateSnapshot& state);

    /// Maps the next controller or note to `endpointName`, replacing its mappings. An empty name cancels.
    void startLearning(std::string endpointName) { learnEndpoint_ = std::move(endpointName); }
    [[nodiscard]] const std::string& getLearnEndpoint() const { return learnEndpoint_; }

    [[nodiscard]] const std::vector<MidiMapping>& getMappings() const { return mappings_; }

    void removeMapping(const MidiMapping& mapping) { std::erase(mappings_, mapping); }
    void replaceMapping(const MidiMapping& previous, const MidiMapping& replacement) {
        std::ranges::replace(mappings_, previous, replacement);
    }

    /// By endpoint name: the normalized position of a controller that has not yet picked up the value.
    [[nodiscard]] std::map<std::string, float> getPendingPickups() const;
    /// The last channel message, for the activity indicator.
    [[nodiscard]] const std::optional<MidiMessage>& getLastMessage() const { return lastMessage_; }

private:
    using SourceKey = std::tuple<MidiMessage::Type, int, int>;

    struct ControllerState {
        std::string endpointName;
        std::optional<int> rawValue;  // last received
        std::optional<float> value;   // last written to the endpoint
        float normalizedValue = 0;
        bool isPickupPending = false;
    };

    void learnMapping(const MidiMessage& message);
    void detectEncoderMode(MidiMapping& mapping, const MidiMessage& message,
                           const ControllerState& controller);
    void applyMapping(MidiMapping& mapping, const MidiMessage& message, const StateSnapshot& state);
    static std::optional<float> computeFaderValue(ControllerMode mode, const MidiMessage& message,
                                                  const ParameterDescriptor& descriptor, float currentValue,
                                                  ControllerState& controller);

    std::vector<MidiMapping> mappings_;
    std::map<SourceKey, ControllerState> controllers_;
    std::map<std::string, float> pendingValues_;  // by endpoint name; not yet in the snapshot
    CoalescingQueue queue_;
    std::string learnEndpoint_;
    std::optional<MidiMessage> lastMessage_;
    int remainingDetectionCount_ = 0;
};

}  // namespace orbitone
