#include "control/osc/osc_addresses.hpp"

#include <cmath>

#include "control/endpoints.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr std::string_view kAddressPrefix = "/orbitone/";
constexpr std::size_t kMaxStringLength = 200;

class OscArguments {
public:
    explicit OscArguments(const OscMessage& message) : arguments_(message.arguments) {}

    [[nodiscard]] std::size_t size() const { return arguments_.size(); }
    [[nodiscard]] bool isString(std::size_t index) const {
        return index < size() && std::holds_alternative<std::string>(arguments_[index]);
    }
    [[nodiscard]] float getNumber(std::size_t index) const {
        if (index >= size() || isString(index)) throw InputError("argument {} must be a number", index + 1);
        return std::get<float>(arguments_[index]);
    }
    [[nodiscard]] const std::string& getString(std::size_t index) const {
        if (!isString(index)) throw InputError("argument {} must be a string", index + 1);
        const auto& value = std::get<std::string>(arguments_[index]);
        if (value.size() > kMaxStringLength || value != toPrintable(value))
            throw InputError("argument {} must be a printable string of at most {} bytes", index + 1,
                             kMaxStringLength);
        return value;
    }

private:
    const decltype(OscMessage::arguments)& arguments_;
};

Command parsePresetCommand(const OscArguments& arguments) {
    if (arguments.isString(0)) return PlayPreset{arguments.getString(0)};
    const float number = std::round(arguments.getNumber(0));
    if (number < 1 || number > 1e6F)
        throw InputError("invalid preset number {}: expected 1 to 1000000", number);
    return SelectPreset{static_cast<std::size_t>(number) - 1};
}

float findChoiceIndex(const ControlEndpoint& endpoint, const std::string& choice) {
    const std::vector<std::string>& choices = findParameter(endpoint.name).choices;
    const auto found = std::ranges::find(choices, toLowerCase(choice));
    if (found == choices.end()) throw InputError("invalid choice '{}' for {}", choice, endpoint.name);
    return static_cast<float>(found - choices.begin());
}

std::optional<Command> parseEndpointCommand(const ControlEndpoint& endpoint, const OscArguments& arguments) {
    if (endpoint.type == ControlEndpoint::Type::Button) {
        const float strength = arguments.size() == 0 ? 1 : arguments.getNumber(0);
        return strength != 0 ? std::optional(endpoint.makeCommand(strength)) : std::nullopt;
    }
    const bool isChoiceName = endpoint.getDescriptor().kind == ParameterKind::Choice && arguments.isString(0);
    return endpoint.makeCommand(isChoiceName ? findChoiceIndex(endpoint, arguments.getString(0))
                                             : arguments.getNumber(0));
}

Command parseTextEdit(const std::string& name, const OscArguments& arguments) {
    if (name.starts_with("route") && tryFindParameter(name + ".from") != nullptr) {
        EditPreset edit{{name + ".from=" + arguments.getString(0), name + ".to=" + arguments.getString(1)}};
        if (arguments.size() > 2)
            edit.assignments.push_back(formatText("{}.amount={}", name, arguments.getNumber(2)));
        return edit;
    }
    const Parameter* const parameter = tryFindParameter(name);
    if (parameter == nullptr) throw InputError("unknown address");
    if (parameter->descriptor.isFile) throw InputError("OSC cannot set the file parameter {}", name);
    if (parameter->descriptor.kind != ParameterKind::Text)
        throw InputError("{} can be changed only with --set", name);
    return EditPreset{{name + "=" + arguments.getString(0)}};
}

}  // namespace

std::optional<Command> parseOscCommand(const OscMessage& message) {
    std::string name = toLowerCase(message.address);
    if (!name.starts_with(kAddressPrefix) || name.size() > kMaxStringLength || name != toPrintable(name))
        throw InputError("invalid address: expected at most {} printable bytes that start with {}",
                         kMaxStringLength, kAddressPrefix);
    name.erase(0, kAddressPrefix.size());
    std::ranges::replace(name, '/', '.');

    const OscArguments arguments(message);
    if (name == "preset") return parsePresetCommand(arguments);
    if (name == "attractor" && arguments.size() > 1) {
        return AddAttractor{{arguments.getNumber(0), arguments.getNumber(1)},
                            arguments.size() > 2 ? arguments.getNumber(2) : 1};
    }
    if (const std::optional<ControlEndpoint> endpoint = findControlEndpoint(name))
        return parseEndpointCommand(*endpoint, arguments);
    return parseTextEdit(name, arguments);
}

}  // namespace orbitone
