#pragma once

#include <map>

#include "core/error.hpp"
#include "preset/preset_parser.hpp"

namespace orbitone {

/// Collects values from a file and the command line, validates them, and resolves names. Not thread-safe.
class PresetBuilder {
public:
    /// A value's source location, for error messages, and the base directory of a relative path.
    struct Origin {
        std::string label;
        std::filesystem::path directory;
        bool isStored = false;  // a file that it names is read from the stored files, not from disk
    };

    explicit PresetBuilder(const std::optional<PresetFiles>& storedFiles)
        : storedFiles_(storedFiles.value_or(PresetFiles{})) {}
    PresetBuilder(const Preset& preset, const ParameterValues& base);

    /// `value` has the syntax of `--set`. Throws InputError.
    void setValue(const Parameter& target, std::string_view value, const Origin& origin);

    [[nodiscard]] const ParameterValues& getValues() const { return values_; }

    /// Whether `set` was given a media parameter whose file is to be read from disk or decoded again.
    [[nodiscard]] bool hasMediaChange() const { return hasMediaChange_; }

    /// Fills in the values, texts, routes and palette. Throws InputError.
    void applyTo(Preset& preset) const;
    /// Loads the images and the model through the asset cache. Throws InputError, unless `onError` is set.
    void loadFiles(Preset& preset, const MediaErrorHandler& onError = {},
                   bool ignoresRequiredExtensions = false) const;

private:
    struct Entry {
        std::string text;
        Origin origin;
    };

    [[nodiscard]] Entry getEntry(ParameterId id) const;
    [[nodiscard]] std::optional<ModulationRoute> buildRoute(int slot) const;
    /// The file that parameter `id` names. The bytes that are read are stored in `files`.
    [[nodiscard]] AssetSource openFile(ParameterId id, PresetFiles& files) const;

    PresetFiles storedFiles_;
    ParameterValues values_;
    std::map<ParameterId, Entry> entries_;
    bool hasMediaChange_ = false;
};

/// `text` for a label or a terminal: tabs and line breaks become spaces, and other control characters `?`.
std::string toSingleLine(std::string text);

/// Whether the decoded images or model depend on the parameter.
bool isMediaParameter(ParameterId id);

/// Whether `key` of PresetFiles is the file of parameter `id`, or a file that it refers to.
bool isFileKeyOf(std::string_view key, ParameterId id);

}  // namespace orbitone
