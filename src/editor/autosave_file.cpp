#include "editor/autosave_file.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/durable_file.hpp"
#include "preset/preset_source.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSourcePrefix = "# source: ";
constexpr std::string_view kEditPrefix = "# edited: ";

}  // namespace

AutosaveFile AutosaveFile::read(const fs::path& file) {
    PresetSource source = readPresetSource(file.string());
    AutosaveFile autosave;
    std::string_view text = source.text;
    while (text.starts_with('#') && text.contains('\n')) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (line.starts_with(kSourcePrefix)) autosave.sourcePath = line.substr(kSourcePrefix.size());
        if (line.starts_with(kEditPrefix))
            autosave.editedIds.insert(findParameter(line.substr(kEditPrefix.size())).id);
        text.remove_prefix(line.size() + 1);
    }
    source.text = std::string(text);  // the header's path may be invalid UTF-8, which TOML rejects
    autosave.preset = parsePreset(source, {}, [&](ParameterId, const std::string& message) {
        logMessage("a media file of the autosaved edits cannot be loaded: {}", message);
    });
    return autosave;
}

void AutosaveFile::write(const fs::path& file, const Preset& saved, const EditedPreset& current) {
    const std::shared_ptr<Preset> edited = current.toPreset();
    edited->description.clear();  // it is not editable, and may exceed the line length limit
    std::error_code ignoredError;
    const std::string source = fs::absolute(saved.path, ignoredError).string();
    std::string text =
        !source.empty() && !source.contains('\n') ? formatText("{}{}\n", kSourcePrefix, source) : "";
    for (const ParameterId id : diffPresets(saved, *edited))
        text += formatText("{}{}\n", kEditPrefix, getParameter(id).name);
    writeDurably(file, text + serializePreset(*edited, edited->values, file.parent_path()));
}

PresetPtr AutosaveFile::applyTo(const Preset& target) const {
    const ParameterSet differingIds = diffPresets(*preset, target);
    ParameterSet ids = editedIds.empty() ? differingIds : editedIds;
    // If the slot now holds a different route, an edit to any field restores the whole route.
    for (int slot = 0; slot < kRouteCount; ++slot) {
        const ParameterId sourceId = ParameterId("route.from").getInstance(slot);
        if (!differingIds.contains(sourceId) &&
            !differingIds.contains(ParameterId("route.to").getInstance(slot)))
            continue;
        const ParameterSet routeIds = getSectionParameters(getSection(sourceId));
        if (std::ranges::any_of(routeIds, [&](ParameterId id) { return ids.contains(id); }))
            ids.insert(routeIds.begin(), routeIds.end());
    }
    return mergeParameters(target, *preset, ids);
}

}  // namespace orbitone
