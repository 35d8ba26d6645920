#include "preset/preset_parser.hpp"

#include <toml++/toml.h>

#include <ranges>
#include <set>

#include "core/format.hpp"
#include "core/text_parsing.hpp"
#include "params/particle_count.hpp"
#include "preset/preset_builder.hpp"

namespace orbitone {
namespace {

/// A TOML value in the syntax of `--set`; an array is joined with spaces.
std::string formatTomlNode(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return formatText("{}", integer->get());
    if (const auto* number = node.as_floating_point()) return formatText("{}", number->get());
    if (const auto* toggle = node.as_boolean()) return toggle->get() ? "true" : "false";
    const auto* array = node.as_array();
    if (array == nullptr || !array->is_homogeneous<std::string>()) {
        throw InputError("expected a number, true or false, a string, or an array of strings");
    }
    std::vector<std::string> tokens;
    for (const toml::node& element : *array) tokens.push_back(element.as_string()->get());
    return joinStrings(tokens, " ");
}

class PresetReader {
public:
    PresetReader(const PresetSource& source, Preset& preset, PresetBuilder& builder)
        : source_(source), preset_(preset), builder_(builder) {}

    void readDocument() {
        checkLineLengths();
        toml::table document;
        try {
            document = toml::parse(source_.text);
        } catch (const toml::parse_error& error) {
            const std::size_t line = error.source().begin.line;
            throw InputError("{}: {}{}", formatLocation(line), error.description(),
                             getDecimalCommaHint(line));
        }
        checkVersion(document);
        readTable(document, "");
    }

private:
    [[nodiscard]] std::string formatLocation(std::size_t line) const {
        return formatText("{}:{}", source_.path.empty() ? source_.name : source_.path.string(), line);
    }
    [[nodiscard]] std::string formatLocation(const toml::node& node) const {
        return formatLocation(node.source().begin.line);
    }

    void checkLineLengths() {
        for (std::string_view remaining = source_.text; !remaining.empty();) {
            lines_.push_back(remaining.substr(0, remaining.find('\n')));
            if (lines_.back().size() > kMaxLineBytes) {
                throw InputError("{}: the line is longer than {} bytes", formatLocation(lines_.size()),
                                 kMaxLineBytes);
            }
            remaining.remove_prefix(std::min(remaining.size(), lines_.back().size() + 1));
        }
    }

    [[nodiscard]] std::string_view getDecimalCommaHint(std::size_t line) const {
        const std::string_view text = line - 1 < lines_.size() ? lines_[line - 1] : "";
        const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
        for (std::size_t offset = 1; offset + 1 < text.size(); ++offset) {
            if (text[offset] == ',' && isDigit(text[offset - 1]) && isDigit(text[offset + 1])) {
                return " (write numbers with a decimal point, not a comma)";
            }
        }
        return "";
    }

    // Checked first, so that a newer format is reported as a version mismatch and not as unknown keys.
    void checkVersion(const toml::table& document) const {
        for (const auto& [key, node] : document) {
            if (toLowerCase(key.str()) != "version") continue;
            if (withErrorContext(formatLocation(node), [&value = node] { return formatTomlNode(value); }) ==
                std::to_string(kPresetVersion))
                return;
            throw InputError("{}: unsupported preset version: expected version = {}", formatLocation(node),
                             kPresetVersion);
        }
        throw InputError("{}: missing key 'version': expected version = {}", formatLocation(1),
                         kPresetVersion);
    }

    void readTable(const toml::table& table, const std::string& prefix) {  // NOLINT(misc-no-recursion)
        for (const auto& [key, node] : table) {
            std::string name = prefix + toLowerCase(key.str());
            if (const toml::array* instances = node.is_array_of_tables() ? node.as_array() : nullptr) {
                withErrorContext(formatLocation(node), [&] { checkGroup(name); });
                int number = 0;
                for (const toml::node& instance : *instances) {
                    if (++number > getInstanceCount(name)) {
                        throw InputError("{}: too many [[{}]] tables: the limit is {}",
                                         formatLocation(instance), name, getInstanceCount(name));
                    }
                    readTable(*instance.as_table(), formatText("{}{}.", name, number));
                }
            } else if (node.is_array() && node.as_array()->empty() && prefix.empty() &&
                       getInstanceCount(name) > 1) {
                withErrorContext(formatLocation(node), [&] { checkGroup(name); });
            } else if (node.is_table() && prefix.empty()) {
                if (node.as_table()->empty())
                    withErrorContext(formatLocation(node), [&] { checkSection(name); });
                readTable(*node.as_table(), name + (getInstanceCount(name) > 1 ? "1." : "."));
            } else {
                withErrorContext(formatLocation(node), [&, &value = node] { readValue(name, value); });
            }
        }
    }

    static void checkGroup(const std::string& name) {
        if (getInstanceCount(name) == 1 || name.find('.') != std::string::npos) {
            throw InputError(
                "'{}' cannot be an array of tables; only attractor, route, lfo, macro and lamp can", name);
        }
    }

    static void checkSection(const std::string& name) {
        if (getInstanceCount(name) > 1) return;
        findName(name, getParameters() | std::views::transform(&Parameter::getSection), "section");
    }

    void readValue(const std::string& name, const toml::node& node) {
        if (!seenKeys_.insert(name).second) throw InputError("duplicate key '{}'", name);
        if (name == "version") return;
        if (name == "description") {
            preset_.description = toSingleLine(formatTomlNode(node));
        } else if (name == "particles") {
            preset_.particleCount = parseParticleCount(formatTomlNode(node));
        } else {
            const Parameter& target = findKey(name);
            const std::string value = withErrorContext(name, [&] { return formatTomlNode(node); });
            builder_.setValue(target, value,
                              {.label = formatLocation(node),
                               .directory = source_.path.parent_path(),
                               .isStored = source_.files.has_value()});
            if (!builder_.getValues().isOn("safety.flash_limit")) {
                throw InputError(
                    "a preset cannot turn the flash limiter off; use --set safety.flash_limit=false");
            }
        }
    }

    /// The suggestion for an unknown key also considers the top-level keys that are not parameters.
    static const Parameter& findKey(const std::string& name) {
        if (const Parameter* parameter = tryFindParameter(name)) return *parameter;
        std::vector<std::string_view> keys;
        for (const Parameter& parameter : getParameters()) keys.push_back(parameter.name);
        keys.append_range(kPresetHeaderKeys);
        findName(name, keys, "key");
        throw InputError("the key '{}' has leading or trailing whitespace", name);
    }

    const PresetSource& source_;
    Preset& preset_;
    PresetBuilder& builder_;
    std::vector<std::string_view> lines_;
    std::set<std::string> seenKeys_;
};

void applyOverride(PresetBuilder& builder, std::string_view option, std::string_view assignment) {
    const std::string label = formatText("{}{}", option, assignment);
    withErrorContext(label, [&] {
        const Parameter& target = findAssignedParameter(assignment);
        builder.setValue(target, assignment.substr(assignment.find('=') + 1), {.label = label});
    });
}

PresetBuilder buildPreset(Preset& preset, const PresetSource& source,
                          std::span<const std::string> overrides) {
    preset.name = toPrintable(source.name);
    preset.path = source.path;
    PresetBuilder builder(source.files);
    PresetReader(source, preset, builder).readDocument();
    for (const std::string& assignment : overrides) applyOverride(builder, "--set ", assignment);
    builder.applyTo(preset);
    return builder;
}

}  // namespace

const Parameter& findAssignedParameter(std::string_view assignment) {
    if (!assignment.contains('=')) throw InputError("expected KEY=VALUE");
    return findParameter(assignment.substr(0, assignment.find('=')));
}

PresetPtr parsePreset(const PresetSource& source, std::span<const std::string> overrides,
                      const MediaErrorHandler& onMediaError) {
    auto preset = std::make_shared<Preset>();
    buildPreset(*preset, source, overrides)
        .loadFiles(*preset, onMediaError, source.ignoresRequiredExtensions);
    return preset;
}

Preset parsePresetWithoutMedia(const PresetSource& source, std::span<const std::string> overrides) {
    Preset preset;
    buildPreset(preset, source, overrides);
    return preset;
}

PresetPtr applyPresetEdits(const Preset& preset, const ParameterValues& base,
                           std::span<const std::string> changes) {
    auto edited = std::make_shared<Preset>(preset);
    PresetBuilder builder(preset, base);
    for (const std::string& assignment : changes) applyOverride(builder, "", assignment);
    builder.applyTo(*edited);
    if (builder.hasMediaChange()) builder.loadFiles(*edited);
    return edited;
}

}  // namespace orbitone
