#pragma once

#include "editor/settings.hpp"

// The settings.json format. All functions are thread-safe.
namespace orbitone {

struct ParsedSettings {
    Settings settings;
    std::vector<std::string> warnings;  // one for each ignored entry
    bool isLossless = true;             // whether updateSettingsJson preserves all of the input
};

/// Reads every valid value and mapping. Throws InputError for an unsupported version or an exceeded limit.
ParsedSettings parseSettings(std::string_view text, const EndpointResolver& resolveEndpoint);

/// Returns `text` updated so that it parses to `settings`. Unknown keys and invalid mappings are preserved.
/// `text` is empty for a new file. Throws as parseSettings does.
std::string updateSettingsJson(std::string_view text, const Settings& settings,
                               const EndpointResolver& resolveEndpoint);

}  // namespace orbitone
