#include "editor/settings_json.hpp"

#include "core/error.hpp"
#include "core/text_parsing.hpp"
#include "editor/lenient_json.hpp"

namespace orbitone {
namespace {

using Json = nlohmann::ordered_json;
using Warnings = std::vector<std::string>;

constexpr std::size_t kMaxValueCount = 16 * MidiMapping::kMaxCount;
constexpr std::array<std::string_view, 3> kMessageNames{"cc", "note", "bend"};  // as in MidiMessageType

std::string normalizeKey(std::string_view key) { return toLowerCase(trimWhitespace(key)); }

/// Calls `readField` with each field's canonical key, and appends unknown keys to `warnings`. Returns the
/// errors of invalid values.
Warnings readFields(const Json& object, const std::vector<std::string>& keys, Warnings& warnings,
                    const std::function<void(const std::string&, const Json&)>& readField) {
    if (!object.is_object()) throw InputError("expected a complete object in braces");
    Warnings errors;
    for (const auto& field : object.items()) {
        std::string key;
        try {
            key = keys[findName(field.key(), keys, "key")];
            if (field.value().is_discarded()) throw InputError("the value is not valid JSON");
            readField(key, field.value());
        } catch (const InputError& error) {
            key.empty() ? warnings.emplace_back(error.what())
                        : errors.emplace_back(key + ": " + error.what());
        } catch (const Json::type_error&) {
            errors.push_back(formatText("{} cannot be a {}", key, field.value().type_name()));
        }
    }
    return errors;
}

/// Also accepts a quoted number, as presets do. Throws InputError.
double readNumber(const Json& value) {
    if (value.is_string()) return parseNumber(value.get<std::string>());
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    if (!value.is_number()) throw InputError("expected a number, not {}", value.type_name());
    return value;
}

int readInteger(const Json& value, int min, int max) {
    const double number = readNumber(value);
    if (number != std::round(number) || number < min || number > max)
        throw InputError("expected an integer from {} to {}, not {}", min, max, number);
    return static_cast<int>(number);
}

/// Throws InputError.
MidiMapping readMapping(const Json& object, const EndpointResolver& resolveEndpoint, Warnings& warnings) {
    MidiMapping mapping;
    Warnings unknownKeys;
    int sourceKeyCount = 0;
    const Warnings errors = readFields(
        object, {"message", "channel", "number", "target", "mode"}, unknownKeys,
        [&](const std::string& key, const Json& value) {
            if (key == "message")
                mapping.type =
                    static_cast<MidiMessageType>(findName(value.get<std::string>(), kMessageNames, key));
            if (key == "channel") mapping.channel = readInteger(value, 0, 16);
            if (key == "number") mapping.number = readInteger(value, MidiMapping::kAnyNote, 127);
            if (key == "target") mapping.endpointName = value;
            if (key == "mode")
                mapping.mode = static_cast<ControllerMode>(
                    findName(value.get<std::string>(), kControllerModeNames, key));
            if (key != "target" && key != "mode") ++sourceKeyCount;
        });
    if (!errors.empty()) throw InputError("{}", errors.front());
    // The unknown key may be a misspelling of the missing one, whose default would map a different control.
    if (!unknownKeys.empty() && sourceKeyCount < 3) throw InputError("{}", unknownKeys.front());
    const std::optional<std::string> endpointName = resolveEndpoint(mapping.endpointName);
    if (!endpointName) throw InputError("'{:.80}' is not a parameter or an action", mapping.endpointName);
    if (mapping.number == MidiMapping::kAnyNote && mapping.type != MidiMessageType::Note)
        throw InputError("only a note can have the number {}", MidiMapping::kAnyNote);
    mapping.endpointName = *endpointName;
    warnings.append_range(unknownKeys);
    return mapping;
}

std::vector<MidiMapping> readMappings(const Json& list, const EndpointResolver& resolveEndpoint,
                                      Warnings& warnings) {
    if (!list.is_array()) throw InputError("expected a list");
    std::vector<MidiMapping> mappings;
    for (std::size_t index = 0; index < list.size(); ++index) {
        try {
            if (mappings.size() == MidiMapping::kMaxCount)
                throw InputError("the limit is {} mappings", MidiMapping::kMaxCount);
            mappings.push_back(readMapping(list[index], resolveEndpoint, warnings));
        } catch (const InputError& error) {
            warnings.push_back(formatText("mapping {}: {}", index + 1, error.what()));
        }
    }
    return mappings;
}

Warnings readAudio(const Json& object, ParsedSettings& parsed) {
    std::vector<std::string> names;
    for (const Parameter& entry : getParameters()) {
        if (entry.descriptor.scope == ParameterScope::Global) names.push_back(entry.name);
    }
    return readFields(object, names, parsed.warnings, [&](const std::string& name, const Json& value) {
        const Parameter& entry = findParameter(name);
        const auto number = static_cast<float>(std::clamp(readNumber(value), -1e30, 1e30));
        if (clampToRange(entry.descriptor, number) != number)
            throw InputError("expected a number from {}", formatRange(entry.descriptor));
        parsed.settings.audioValues[entry.id] = number;
    });
}

/// The value of `key`, ignoring case; inserted as null if missing. The last duplicate wins, as in parsing.
Json& getField(Json& object, std::string_view key) {
    std::string storedKey(key);
    for (const auto& field : object.items()) {
        if (normalizeKey(field.key()) == key) storedKey = field.key();
    }
    return object[storedKey];
}

void eraseDiscarded(Json& value) {  // NOLINT(misc-no-recursion)
    if (!value.is_structured()) return;
    for (auto child = value.begin(); child != value.end();) {
        eraseDiscarded(*child);
        child = child->is_discarded() ? value.erase(child) : std::next(child);
    }
}

Json writeMapping(Json object, const MidiMapping& mapping) {
    getField(object, "message") = kMessageNames.at(static_cast<std::size_t>(mapping.type));
    getField(object, "channel") = mapping.channel;
    getField(object, "number") = mapping.number;
    getField(object, "target") = mapping.endpointName;
    getField(object, "mode") = kControllerModeNames.at(static_cast<std::size_t>(mapping.mode));
    return object;
}

/// Serialises `mappings`, reusing the object in `previous` that has the same source, then appends the invalid
/// elements of `previous`.
Json writeMappings(const Json& previous, const std::vector<MidiMapping>& mappings,
                   const EndpointResolver& resolveEndpoint) {
    std::vector<std::pair<MidiMapping, Json>> validMappings;
    Json invalidElements = Json::array();
    for (const Json& object : previous.is_array() ? previous : Json::array()) {
        try {
            Warnings ignoredWarnings;
            if (validMappings.size() == MidiMapping::kMaxCount) throw InputError("too many mappings");
            validMappings.emplace_back(readMapping(object, resolveEndpoint, ignoredWarnings), object);
        } catch (const InputError&) {
            invalidElements.push_back(object);
        }
    }
    Json list = Json::array();
    for (const MidiMapping& mapping : mappings) {
        const auto found = std::ranges::find_if(
            validMappings, [&](const auto& candidate) { return candidate.first.hasSameSource(mapping); });
        list.push_back(writeMapping(found != validMappings.end() ? found->second : Json::object(), mapping));
        if (found != validMappings.end()) validMappings.erase(found);
    }
    list.insert(list.end(), invalidElements.begin(), invalidElements.end());
    return list;
}

/// Call before reading other keys, so that a newer format is reported as a version error.
void checkVersion(Json document, Warnings& warnings) {
    const Json version = getField(document, "version");
    if (version == Settings::kVersion || version == std::to_string(Settings::kVersion)) return;
    const std::string message =
        formatText("unsupported settings version: expected \"version\": {}", Settings::kVersion);
    if (version.is_number()) throw InputError("{}", message);
    warnings.push_back(message);
}

}  // namespace

ParsedSettings parseSettings(std::string_view text, const EndpointResolver& resolveEndpoint) {
    const LenientJson json = parseLenientJson(text, kMaxValueCount);
    ParsedSettings parsed;
    if (trimWhitespace(text).empty()) return {.warnings = {"the file is empty"}};
    if (!json.syntaxError.empty()) parsed.warnings.push_back(json.syntaxError);
    checkVersion(json.document, parsed.warnings);

    Settings& settings = parsed.settings;
    Warnings audioErrors;
    Warnings errors = readFields(
        json.document, {"version", "input", "midi", "projector", "midi_clock", "audio", "mappings"},
        parsed.warnings, [&](const std::string& key, const Json& value) {
            if (key == "input") settings.audioInput = value;
            if (key == "midi") settings.midiPorts = value;
            if (key == "projector") settings.projector = value;
            if (key == "midi_clock") settings.followsMidiClock = value;
            if (key == "audio") audioErrors = readAudio(value, parsed);
            if (key == "mappings") settings.mappings = readMappings(value, resolveEndpoint, parsed.warnings);
        });
    errors.append_range(audioErrors);
    parsed.isLossless = json.isLossless && errors.empty();
    parsed.warnings.append_range(errors);
    return parsed;
}

std::string updateSettingsJson(std::string_view text, const Settings& settings,
                               const EndpointResolver& resolveEndpoint) {
    Json document = parseLenientJson(text, kMaxValueCount).document;
    eraseDiscarded(document);
    getField(document, "version") = Settings::kVersion;
    getField(document, "input") = settings.audioInput;
    getField(document, "midi") = settings.midiPorts;
    getField(document, "projector") = settings.projector;
    getField(document, "midi_clock") = settings.followsMidiClock;
    Json& audio = getField(document, "audio");
    if (!audio.is_object()) audio = Json::object();
    for (const Parameter& entry : getParameters()) {
        if (entry.descriptor.scope != ParameterScope::Global) continue;
        const auto found = settings.audioValues.find(entry.id);
        getField(audio, entry.name) =
            found != settings.audioValues.end() ? Json(found->second) : Json(Json::value_t::discarded);
    }
    eraseDiscarded(audio);
    Json& mappings = getField(document, "mappings");
    mappings = writeMappings(mappings, settings.mappings, resolveEndpoint);
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace orbitone
