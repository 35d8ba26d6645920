#include "cli/listings.hpp"

#include <print>

#include "audio/io/audio_capture.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "editor/library_index.hpp"
#include "params/parameter_reference.hpp"
#include "preset/preset_library.hpp"

namespace orbitone {
namespace {

/// Rows that print as a name and a description per line, or as JSON.
class Listing {
public:
    void addRow(const std::string& name, std::string_view description, JsonObject fields) {
        lines_.emplace_back(toPrintable(name), toPrintable(description));
        width_ = std::max(width_, lines_.back().first.size());
        fields.insert(fields.begin(), {"name", name});
        objects_.push_back(std::move(fields));
    }

    void print(bool printsJson) const {
        if (printsJson) return std::print("{}", toJson(objects_));
        for (const auto& [name, description] : lines_) std::print("{:{}}  {}\n", name, width_, description);
    }

private:
    std::vector<std::pair<std::string, std::string>> lines_;
    std::vector<JsonObject> objects_;
    std::size_t width_ = 0;
};

/// The double with the same shortest decimal form as `value`: 0.1, not 0.10000000149.
double toShortestDouble(float value) {
    return tryParseNumber<double>(formatText("{}", value)).value_or(value);
}

JsonValue getDefaultJson(const Parameter& entry) {
    const float defaultValue = ParameterValues()[entry.id];
    if (entry.descriptor.kind == ParameterKind::Toggle) return defaultValue != 0;
    if (entry.descriptor.kind == ParameterKind::Integer) return static_cast<std::int64_t>(defaultValue);
    if (entry.descriptor.kind == ParameterKind::Number) return toShortestDouble(defaultValue);
    return formatDefault(entry);
}

}  // namespace

void listPresets(const PresetsOptions& options) {
    Listing listing;
    for (const std::string& name : listLibraryNames()) {
        try {
            const PresetPtr preset = loadPreset(name);
            listing.addRow(
                name, preset->description,
                {{"description", preset->description},
                 {"factory", preset->path.empty()},
                 {"path", preset->path.string()},
                 {"macros", std::vector<std::string>(preset->macroNames.begin(), preset->macroNames.end())}});
        } catch (const InputError& error) {
            listing.addRow(name, formatText("invalid: {}", error.what()),
                           {{"error", std::string(error.what())}});
        }
    }
    listing.print(options.printsJson);
}

void listParameters(const ParamsOptions& options) {
    if (options.printsMarkdown) return std::print("{}", generateParameterReference());
    Listing listing;
    for (const Parameter& entry : getParameters()) {
        const ParameterDescriptor& descriptor = entry.descriptor;
        JsonObject fields{{"type", std::string(getKindName(descriptor.kind))},
                          {"default", getDefaultJson(entry)}};
        std::string values(getKindName(descriptor.kind));
        if (descriptor.kind == ParameterKind::Number || descriptor.kind == ParameterKind::Integer) {
            values = formatText("{}{}{}", formatRange(descriptor), descriptor.unit.empty() ? "" : " ",
                                descriptor.unit);
            fields.insert(fields.end(), {{"min", toShortestDouble(descriptor.minimum)},
                                         {"max", toShortestDouble(descriptor.maximum)}});
        } else if (descriptor.kind == ParameterKind::Choice) {
            values = joinStrings(entry.choices, "|");
            fields.emplace_back("choices", entry.choices);
        }
        fields.insert(fields.end(),
                      {{"unit", std::string(descriptor.unit)}, {"help", std::string(descriptor.help)}});
        listing.addRow(entry.name,
                       formatText("{:8}  [{}]  {}", formatDefault(entry), values, descriptor.help), fields);
    }
    listing.print(options.printsJson);
}

void listDevices(const DevicesOptions& options) {
    Listing listing;
    std::int64_t deviceNumber = 0;
    for (const AudioDevice& device : listInputDevices()) {
        ++deviceNumber;
        const auto [rate, channelCount] = device.format;
        listing.addRow(device.name,
                       formatText("number {}, {} ch, {} Hz, {}{}{}", deviceNumber, channelCount, rate,
                                  device.hostApi, device.isDefault ? ", default" : "",
                                  device.description.empty() ? "" : ": " + device.description),
                       {{"number", deviceNumber},
                        {"channels", std::int64_t{channelCount}},
                        {"sample_rate", std::int64_t{rate}},
                        {"system", device.hostApi},
                        {"description", device.description},
                        {"default", device.isDefault}});
    }
    listing.print(options.printsJson);
    if (deviceNumber == 0) logMessage("no audio input was found; --input also accepts a file, demo or none");
}

bool checkPresets(const CheckOptions& options) {
    Listing listing;
    bool areAllValid = true;
    for (const std::string& name : options.presets) {
        try {
            loadPreset(name);
            listing.addRow(name, "ok", {{"ok", true}});
        } catch (const InputError& error) {
            areAllValid = false;
            logMessage("orbitone: {}", error.what());
            if (options.printsJson)
                listing.addRow(name, "", {{"ok", false}, {"error", std::string(error.what())}});
        }
    }
    listing.print(options.printsJson);
    return areAllValid;
}

}  // namespace orbitone
