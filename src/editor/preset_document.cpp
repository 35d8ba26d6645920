#include "editor/preset_document.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/small_file.hpp"
#include "editor/preset_fallback.hpp"
#include "editor/preset_media.hpp"
#include "platform/durable_file.hpp"
#include "preset/preset_source.hpp"
#include "preset/preset_text.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

bool hasSameSettings(const Preset& left, const Preset& right) {
    return diffPresets(left, right).empty() && left.description == right.description &&
           left.particleCount == right.particleCount;
}

bool hasSameFiles(const Preset& left, const Preset& right) {
    return std::ranges::equal(left.files, right.files, [](const auto& first, const auto& second) {
        return first.first == second.first && *first.second == *second.second;
    });
}

/// Copies the parameters `ids`, and the route fields that are valid only in pairs with them. Returns all
/// copied ids.
ParameterSet copyEdits(Preset& target, const Preset& edited, ParameterSet ids) {
    copyParameters(target, edited, ids);
    for (int slot = 0; slot < kRouteCount; ++slot) {
        const auto getId = [slot](ParameterId first) { return first.getInstance(slot); };
        if (ids.contains(getId("route.from")) || ids.contains(getId("route.to")))
            ids.insert({getId("route.from"), getId("route.to")});
        if (target.values[getId("route.low")] == target.values[getId("route.high")])
            ids.insert({getId("route.low"), getId("route.high")});
    }
    copyParameters(target, edited, ids);
    return ids;
}

}  // namespace

ParameterSet PresetDocument::getOverridden() const {
    ParameterSet ids;
    for (const std::string& assignment : overrides_) ids.insert(findAssignedParameter(assignment).id);
    return ids;
}

std::vector<FileStamp> PresetDocument::readStamps() const {
    std::vector<FileStamp> stamps{readFileStamp(saved_->path)};
    for (const fs::path& path : mediaPaths_) stamps.push_back(readFileStamp(path));
    return stamps;
}

std::string PresetDocument::getText() const {
    if (text_) return *text_;
    if (!saved_->path.empty() || findFactoryPreset(saved_->name)) return getFallbackText(saved_->name);
    return serializePreset(*saved_, saved_->values, fs::path());
}

bool PresetDocument::pollForChange() {
    if (saved_->path.empty()) return false;
    const std::vector<FileStamp> stamps = readStamps();
    return std::exchange(polledStamps_, stamps) == stamps && stamps != loadedStamps_;
}

PresetDocument::Reload PresetDocument::reload(const EditedPreset& current) {
    if (saved_->path.empty()) return {};
    const bool isFirstRead = loadedStamps_.empty();
    const std::vector<FileStamp> previousStamps = std::exchange(loadedStamps_, readStamps());
    try {
        const std::string text = readSmallFile(saved_->path, kMaxPresetBytes);
        return text == text_ && loadedStamps_ == previousStamps ? Reload() : merge(current, text);
    } catch (const std::exception& error) {
        if (std::exchange(error_, error.what()) != error_ || loadedStamps_ != previousStamps)
            logMessage(
                "{}: {}",
                isFirstRead ? "using a factory preset in place of '" + saved_->name + "'" : "not reloaded",
                error_);
        return {};
    }
}

PresetDocument::Reload PresetDocument::merge(const EditedPreset& current, const std::string& text) {
    const PresetSource source{.text = text, .name = saved_->name, .path = saved_->path};
    const Preset withoutMedia = parsePresetWithoutMedia(source, overrides_);
    mediaPaths_ = listMediaPaths(withoutMedia);
    const FileStamp textStamp = loadedStamps_.front();  // taken before the text was read
    loadedStamps_ = readStamps();
    loadedStamps_.front() = textStamp;
    error_.clear();
    if (!text_ && hasSameSettings(withoutMedia, *saved_)) {
        text_ = text;  // `saved_` was loaded from this text, so its media is already decoded
        return {};
    }

    ParameterSet failedMedia;
    PresetPtr loaded = parsePreset(source, overrides_, [&](ParameterId id, const std::string& message) {
        failedMedia.insert(id);
        error_ = message;
        logMessage("'{}' plays without this file: {}", saved_->name, message);
    });
    // Keep the loaded media when its file is removed.
    if (failedMedia.contains("body.model")) failedMedia.insert("body.clip");
    if (!failedMedia.empty()) loaded = mergeParameters(*loaded, *saved_, failedMedia);

    const PresetPtr edited = current.toPreset();
    ParameterSet edits = diffPresets(*saved_, *edited);
    const Preset onDisk = parsePresetWithoutMedia(source);
    const Preset before = parsePresetWithoutMedia({.text = getText(), .path = saved_->path});
    Reload result{.conflicts =
                      findConflicts(edits, diffPresets(before, onDisk), diffPresets(*edited, onDisk))};
    for (const ParameterId id : result.conflicts) edits.erase(id);
    if (!result.conflicts.empty() || !hasSameSettings(*loaded, *saved_) || !hasSameFiles(*loaded, *saved_)) {
        result.preset = mergeParameters(*loaded, *edited, edits);
        saved_ = loaded;
    }
    if (result.preset || (text_ && text_ != text)) logMessage("reloaded {}", saved_->path.string());
    text_ = text;
    return result;
}

void PresetDocument::checkUnchangedOnDisk() const {
    if (!fs::exists(saved_->path) || readSmallFile(saved_->path, kMaxPresetBytes) == text_) return;
    if (error_.empty()) throw Error("{} changed during the save; save again", saved_->path.string());
    throw InputError("{}; correct the file, or use Save as", error_);
}

void PresetDocument::save(const EditedPreset& current, const fs::path& path) {
    const bool isInPlace = path == saved_->path;
    if (isInPlace) checkUnchangedOnDisk();
    const std::shared_ptr<Preset> edited = current.toPreset();
    ParameterSet edits = diffPresets(*saved_, *edited);
    edits.insert(adopted_.begin(), adopted_.end());
    Preset target = parsePresetWithoutMedia({.text = getText(), .name = saved_->name, .path = saved_->path});
    edits = copyEdits(target, *edited, edits);

    const ParameterSet overridden = getOverridden();
    for (const Parameter& entry : getParameters()) {
        const bool isMoved =
            !isInPlace && !overridden.contains(entry.id) && edited->files.contains(entry.name);
        if (!entry.descriptor.isFile || !(edits.contains(entry.id) || isMoved)) continue;
        copyParameters(target, *edited, {entry.id});
        copyMediaBesidePreset(target, entry.id, path);
        edited->texts[entry.id] = target.getText(entry.id);
    }
    const std::string text = editPresetText({.text = getText(), .path = path}, target);
    if (isInPlace) checkUnchangedOnDisk();  // again, since copying media takes time
    writeDurably(path, text);

    // The next reload would otherwise replace the saved values with the overrides.
    std::erase_if(overrides_, [&](const std::string& assignment) {
        return edits.contains(findAssignedParameter(assignment).id);
    });
    adopted_.clear();
    edited->name = getPresetName(path);
    edited->path = path;
    saved_ = edited;
    text_ = text;
    mediaPaths_ = listMediaPaths(target);
    loadedStamps_ = readStamps();
    // Force the next poll to reload if the file changed after the write or media is still missing.
    if (!std::exchange(error_, "").empty() || readSmallFile(path, kMaxPresetBytes) != text)
        loadedStamps_.front() = {};
}

}  // namespace orbitone
