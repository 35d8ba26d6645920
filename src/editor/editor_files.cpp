#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "editor/autosave_file.hpp"
#include "editor/editor.hpp"
#include "editor/preset_fallback.hpp"
#include "platform/durable_file.hpp"
#include "preset/preset_library.hpp"
#include "preset/preset_source.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxNameBytes = 100;
constexpr std::string_view kExtension = ".toml";

fs::path getUserPresetPath(const std::string& name) {
    return getUserPresetDirectory() / (name + std::string(kExtension));
}

/// Throws InputError if the file exists and `overwritePolicy` is Keep.
fs::path findSavePath(const std::string& name, Editor::OverwritePolicy overwritePolicy) {
    fs::path path = getUserPresetPath(name);
    if (overwritePolicy == Editor::OverwritePolicy::Keep && fs::exists(path))
        throw InputError("{} already exists; use Save as to replace it", path.string());
    return path;
}

bool isSameFile(const fs::path& left, const fs::path& right) {
    std::error_code ignoredError;
    return left == right || fs::equivalent(left, right, ignoredError);
}

/// The index of the first entry whose saved preset satisfies `predicate`, or else the entry count.
template <typename Predicate>
std::size_t findEntry(const std::vector<EditedEntry>& entries, Predicate predicate) {
    const auto found =
        std::ranges::find_if(entries, [&](const EditedEntry& entry) { return predicate(*entry.saved); });
    return static_cast<std::size_t>(found - entries.begin());
}

/// Returns `preset` with the values that changed from `before` to `after` while a job ran.
PresetPtr applyConcurrentChanges(const PresetPtr& preset, const ParameterValues& before,
                                 const ParameterValues& after) {
    EditedPreset edited = EditedPreset::fromPreset(preset);
    for (const Parameter& entry : getParameters()) {
        if (after[entry.id] != before[entry.id]) edited.base[entry.id] = after[entry.id];
    }
    return edited.toPreset();
}

void reportSave(const PresetDocument& document) {
    const ParameterSet omitted = document.getOverridden();
    logMessage("saved {}{}", document.getSaved()->path.string(),
               omitted.empty() ? "" : ", without the --set value of " + formatParameterNames(omitted));
}

}  // namespace

std::string validatePresetName(std::string_view input) {
    std::string name(trimWhitespace(input));
    while (toLowerCase(name).ends_with(kExtension)) name.erase(name.size() - kExtension.size());
    if (name.empty()) throw InputError("the preset name is empty");
    if (name.size() > kMaxNameBytes)
        throw InputError("the preset name has {} bytes; the limit is {}", name.size(), kMaxNameBytes);
    if (name.find_first_of("/\\") != std::string::npos || name.starts_with('.') || name != toPrintable(name))
        throw InputError("a preset name cannot contain a slash or a control character, or start with a dot");
    return name;
}

void Editor::setDocument(std::size_t index, PresetDocument document) {
    if (index == documents_.size()) return documents_.push_back(std::move(document));
    documents_[index] = std::move(document);
}

Editor::Completion Editor::recoverAutosaves(const SetListSnapshot& snapshot) {
    std::vector<EditedEntry> entries = snapshot.entries;
    std::vector<Completion> reloads;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (Completion reload = reloadEntry(index, entries[index].current))
            reloads.push_back(std::move(reload));
        entries[index].saved = documents_[index].getSaved();
    }
    return [this, reloads, recovered = autosaveStore_.recover(entries)](const SceneState& scene) {
        for (const Completion& reload : reloads) reload(scene);
        for (const ReplacePreset& entry : recovered) {
            events_.emplace_back(entry);
            logMessage("recovered the unsaved edits of '{}'", entry.preset->name);
        }
    };
}

/// Also replaces `current` with the merged version.
Editor::Completion Editor::reloadEntry(std::size_t index, EditedPreset& current) {
    const EditedEntry before{documents_[index].getSaved(), current};
    const auto [merged, conflicts] = documents_[index].reload(current);
    if (!merged) return {};
    if (!conflicts.empty()) {
        logMessage("edit conflict: {} also changed in the file; using the file's version",
                   formatParameterNames(conflicts));
        autosaveStore_.archive(before);
    }
    current = EditedPreset::fromPreset(merged);
    return [this, index, merged, previousBase = before.current.base](const SceneState& scene) {
        replacePreset(index, applyConcurrentChanges(merged, previousBase,
                                                    scene.getLayer().getEntries()[index].getBaseValues()));
    };
}

void Editor::save() {
    enqueueJob("not saved", [this, index = selectedIndex_](const SetListSnapshot& snapshot) {
        return saveEntry(snapshot, index.value_or(snapshot.selectedIndex));
    });
}

void Editor::saveAs(std::string name, OverwritePolicy overwritePolicy) {
    enqueueJob("not saved", [this, index = std::exchange(selectedIndex_, std::nullopt),
                             input = std::move(name), overwritePolicy](const SetListSnapshot& snapshot) {
        return saveEntryAs(snapshot, index.value_or(snapshot.selectedIndex), validatePresetName(input),
                           overwritePolicy);
    });
}

Editor::Completion Editor::saveEntry(const SetListSnapshot& snapshot, std::size_t index) {
    const Preset& saved = *snapshot.entries[index].saved;
    const fs::path path =
        saved.path.empty() ? findSavePath(validatePresetName(saved.name), OverwritePolicy::Keep) : saved.path;
    EditedPreset current = snapshot.entries[index].current;
    Completion reload = reloadEntry(index, current);
    try {
        documents_[index].save(current, path);
        reportSave(documents_[index]);
    } catch (const std::exception& error) {
        logMessage("not saved: {}", error.what());
        return reload;
    }
    // A reload or a media copy makes the saved preset differ from the playing one.
    return [this, index, isReloaded = reload != nullptr,
            before = snapshot.entries[index].current](const SceneState& scene) {
        const PresetPtr& preset = entries_[index].saved;
        if (isReloaded || EditedPreset::fromPreset(preset) != before)
            replacePreset(index,
                          applyConcurrentChanges(preset, before.base,
                                                 scene.getLayer().getEntries()[index].getBaseValues()));
    };
}

Editor::Completion Editor::saveEntryAs(const SetListSnapshot& snapshot, std::size_t index,
                                       const std::string& name, OverwritePolicy overwritePolicy) {
    const EditedEntry& entry = snapshot.entries[index];
    if (entry.saved->name == name && isSameFile(getUserPresetPath(name), entry.saved->path))
        return saveEntry(snapshot, index);
    const fs::path path = findSavePath(name, overwritePolicy);
    PresetDocument document = documents_[index];
    document.save(entry.current, path);
    reportSave(document);

    const std::size_t newIndex =
        entry.saved->name == name ? index : findEntry(snapshot.entries, [&](const Preset& other) {
            return other.name == name && (other.path.empty() || isSameFile(other.path, path));
        });
    setDocument(newIndex, std::move(document));
    if (newIndex != index && newIndex < snapshot.entries.size())
        autosaveStore_.archive(snapshot.entries[newIndex]);
    return [this, index, newIndex, previousBase = entry.current.base](const SceneState& scene) {
        replacePreset(newIndex, applyConcurrentChanges(entries_[newIndex].saved, previousBase,
                                                       scene.getLayer().getEntries()[index].getBaseValues()));
        if (newIndex == index) return;
        events_.emplace_back(SelectPreset{newIndex});
        replacePreset(index, entries_[index].saved);
    };
}

void Editor::restoreFactoryPreset(std::string name) {
    enqueueJob("not restored", [this, name = std::move(name)](const SetListSnapshot& snapshot) -> Completion {
        const std::optional<PresetSource> factory = findFactoryPreset(name);
        const fs::path file = factory ? locatePreset(name).path : fs::path();
        if (file.empty()) throw InputError("no user preset replaces a factory preset named '{}'", name);
        const PresetPtr preset = parsePreset(*factory, overrides_);
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < snapshot.entries.size(); ++index) {
            if (isSameFile(snapshot.entries[index].saved->path, file)) indices.push_back(index);
        }

        // Stay in the same directory, so that relative paths remain valid and the library lists the file.
        fs::path backup = getUserPresetPath(factory->name + "-custom");
        for (int suffix = 2; fs::exists(fs::symlink_status(backup)); ++suffix)
            backup = getUserPresetPath(formatText("{}-custom-{}", factory->name, suffix));
        renameDurably(file, backup);
        logMessage("restored the factory preset '{}'; your version is now '{}'", factory->name,
                   getPresetName(backup));
        for (const std::size_t index : indices) {
            const auto renamed = std::make_shared<Preset>(*snapshot.entries[index].saved);
            renamed->name = getPresetName(backup);
            renamed->path = backup;
            autosaveStore_.archive({renamed, snapshot.entries[index].current});
            setDocument(index, {preset, overrides_});
        }
        return [this, indices, preset](const SceneState&) {
            for (const std::size_t index : indices) replacePreset(index, preset);
        };
    });
}

std::size_t Editor::findOrLoadEntry(const SetListSnapshot& snapshot, const std::string& nameOrPath) {
    const PresetSource source = locatePreset(nameOrPath);
    const std::size_t index = findEntry(snapshot.entries, [&](const Preset& other) {
        return isSameFile(other.path, source.path) && (!source.path.empty() || other.name == source.name);
    });
    if (index < snapshot.entries.size()) return index;
    const PresetPtr preset = loadPresetWithFallback(nameOrPath, overrides_);
    documents_.emplace_back(preset, overrides_).reload(EditedPreset::fromPreset(preset));
    return index;
}

Editor::Completion Editor::loadAndSelect(const SetListSnapshot& snapshot, const std::string& nameOrPath) {
    return [this, index = findOrLoadEntry(snapshot, nameOrPath)](const SceneState&) {
        events_.emplace_back(SelectPreset{index});
    };
}

void Editor::playPreset(std::string name) {
    selectedIndex_.reset();
    enqueueDiscardableJob(
        "not played", [this, name = std::move(name)](const SetListSnapshot& snapshot) -> Completion {
            const auto matchesName = [&](const std::string& other) {
                return toLowerCase(other) == toLowerCase(name);
            };
            std::size_t index =
                findEntry(snapshot.entries, [&](const Preset& preset) { return preset.name == name; });
            if (index == snapshot.entries.size())
                index = findEntry(snapshot.entries,
                                  [&](const Preset& preset) { return matchesName(preset.name); });
            if (index < snapshot.entries.size())
                return [this, index](const SceneState&) { events_.emplace_back(SelectPreset{index}); };
            const std::vector<std::string> library = listLibraryNames();
            const auto found = std::ranges::find_if(library, matchesName);
            if (found == library.end()) throw InputError("there is no preset named '{}'", name);
            return loadAndSelect(snapshot, *found);
        });
}

void Editor::openPresetFile(fs::path file) {
    selectedIndex_.reset();
    enqueueJob("not loaded", [this, file = std::move(file)](const SetListSnapshot& snapshot) {
        return loadAndSelect(snapshot, fs::absolute(file).string());
    });
}

void Editor::restoreAutosave(const AutosaveEntry& autosave) {
    selectedIndex_.reset();
    enqueueJob("not restored", [this, autosave](const SetListSnapshot& snapshot) -> Completion {
        const AutosaveFile autosaveFile = AutosaveFile::read(autosave.file);
        std::size_t index = findEntry(snapshot.entries, [&](const Preset& preset) {
            return autosaveFile.sourcePath.empty() ? preset.name == autosave.name
                                                   : isSameFile(preset.path, autosaveFile.sourcePath);
        });
        PresetPtr preset;
        if (index < snapshot.entries.size()) {
            preset = autosaveFile.applyTo(*snapshot.entries[index].current.toPreset());
        } else {
            try {
                index = findOrLoadEntry(snapshot, autosaveFile.sourcePath.empty()
                                                      ? autosave.name
                                                      : autosaveFile.sourcePath.string());
                preset = autosaveFile.applyTo(*documents_[index].getSaved());
            } catch (const InputError&) {
                // The source preset no longer exists, so every value in the autosave is an unsaved edit.
                const Preset header{.particleCount = autosaveFile.preset->particleCount};
                const PresetPtr blank = parsePreset(
                    {.text = serializePreset(header, header.values, std::nullopt), .name = autosave.name},
                    overrides_);
                preset = AutosaveFile{autosaveFile.preset}.applyTo(*blank);
                setDocument(index, {blank, overrides_});
            }
        }
        std::vector<EditedEntry> entries = snapshot.entries;
        entries.resize(documents_.size());
        entries[index] = {documents_[index].getSaved(), EditedPreset::fromPreset(preset)};
        autosaveStore_.autosave(entries);
        fs::remove(autosave.file);
        return [this, index, preset](const SceneState&) {
            replacePreset(index, preset);
            events_.emplace_back(SelectPreset{index});
        };
    });
}

void Editor::discardAutosave(const AutosaveEntry& autosave) {
    enqueueJob("not discarded", [file = autosave.file](const SetListSnapshot&) {
        fs::remove(file);
        return Completion();
    });
}

}  // namespace orbitone
