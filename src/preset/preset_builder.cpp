#include "preset/preset_builder.hpp"

#include "assets/asset_cache.hpp"
#include "assets/model.hpp"
#include "core/small_file.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20U;  // all of a preset's files together

}  // namespace

std::string toSingleLine(std::string text) {
    std::ranges::replace_if(text, [](char character) { return character >= '\t' && character <= '\r'; }, ' ');
    return toPrintable(std::move(text));
}

bool isMediaParameter(ParameterId id) {
    return getParameter(id).descriptor.isFile || id == ParameterId("body.clip");
}

bool isFileKeyOf(std::string_view key, ParameterId id) {
    return key.substr(0, key.find('/')) == getParameter(id).name;
}

PresetBuilder::PresetBuilder(const Preset& preset, const ParameterValues& base)
    : storedFiles_(preset.files), values_(base) {
    for (const auto& [id, text] : preset.texts)
        setValue(getParameter(id), text, {.label = getParameter(id).name, .isStored = true});
}

void PresetBuilder::setValue(const Parameter& target, std::string_view value, const Origin& origin) {
    if (target.descriptor.kind != ParameterKind::Text) {
        values_[target.id] = withErrorContext(target.name, [&] { return parseValue(target, value); });
    } else {
        const bool isPath = target.descriptor.isFile && !value.empty() && !origin.isStored;
        const std::string text =
            isPath ? std::filesystem::absolute(origin.directory / value).lexically_normal().string()
                   : std::string(value);
        entries_.insert_or_assign(target.id, Entry{.text = text, .origin = origin});
        if (!origin.isStored && isMediaParameter(target.id)) hasMediaChange_ = true;
    }
}

PresetBuilder::Entry PresetBuilder::getEntry(ParameterId id) const {
    const auto found = entries_.find(id);
    return found != entries_.end() ? found->second : Entry{.text = formatDefault(getParameter(id))};
}

std::optional<ModulationRoute> PresetBuilder::buildRoute(int slot) const {
    const Entry from = getEntry(ParameterId("route.from").getInstance(slot));
    const Entry to = getEntry(ParameterId("route.to").getInstance(slot));
    if (from.text.empty() || to.text.empty()) {
        const Entry& entry = from.text.empty() ? to : from;
        if (entry.text.empty()) return std::nullopt;
        throw InputError("{}: route {} needs both 'from' and 'to'", entry.origin.label, slot + 1);
    }
    if (values_.at("route.low", slot) == values_.at("route.high", slot)) {
        throw InputError("{}: route {} has an empty range: 'low' equals 'high'", from.origin.label, slot + 1);
    }
    const ModulationSource source =
        withErrorContext(from.origin.label, [&] { return findModulationSource(from.text); });
    return withErrorContext(to.origin.label, [&] { return makeRoute(slot, source, findParameter(to.text)); });
}

AssetSource PresetBuilder::openFile(ParameterId id, PresetFiles& files) const {
    const Entry entry = getEntry(id);
    const auto read = [this, id, entry, &files](const std::string& relativePath) {
        const std::string key = getParameter(id).name + (relativePath.empty() ? "" : "/" + relativePath);
        if (files.contains(key)) return files.at(key);
        std::filesystem::path path(entry.text);
        if (!relativePath.empty()) path = path.parent_path() / relativePath;
        if (entry.origin.isStored && !storedFiles_.contains(key))
            throw InputError("{} was not stored", path.string());
        std::size_t remainingBytes = kMaxFileBytes;
        for (const auto& [name, bytes] : files) remainingBytes -= std::min(remainingBytes, bytes->size());
        FileBytes bytes = entry.origin.isStored
                              ? storedFiles_.at(key)
                              : std::make_shared<std::string>(readSmallFile(path, remainingBytes));
        return files.emplace(key, internFileBytes(std::move(bytes))).first->second;
    };
    return {.name = entry.text, .read = read};
}

void PresetBuilder::loadFiles(Preset& preset, const MediaErrorHandler& onError,
                              bool ignoresRequiredExtensions) const {
    preset.files.clear();
    const auto load = [&](ParameterId id, auto loadAsset) -> decltype(loadAsset(AssetSource())) {
        const Entry entry = getEntry(id);
        if (entry.text.empty()) return nullptr;
        try {
            return withErrorContext(entry.origin.label,
                                    [&] { return loadAsset(openFile(id, preset.files)); });
        } catch (const InputError& error) {
            if (!onError) throw;
            onError(id, error.what());
            preset.texts.erase(id);
            std::erase_if(preset.files, [&](const auto& file) { return isFileKeyOf(file.first, id); });
            return nullptr;
        }
    };
    preset.imagePoints = load("shape.image", loadImagePoints);
    preset.sprite = load("body.image", loadSprite);
    preset.mesh = load("body.model", [&](const AssetSource& source) {
        return loadModel(source, {preset.getText("body.clip"), ignoresRequiredExtensions});
    });
}

void PresetBuilder::applyTo(Preset& preset) const {
    preset.values = values_;
    preset.routes.clear();
    for (int slot = 0; slot < kRouteCount; ++slot) {
        if (const auto found = buildRoute(slot)) preset.routes.push_back(*found);
    }
    for (const auto& [id, entry] : entries_) preset.texts[id] = entry.text;
    for (int macroIndex = 0; macroIndex < kMacroCount; ++macroIndex) {
        preset.macroNames[static_cast<std::size_t>(macroIndex)] =
            toSingleLine(preset.getText(ParameterId("macro.name").getInstance(macroIndex)));
    }
    const Entry palette = getEntry("colour.palette");
    preset.palette = withErrorContext(palette.origin.label, [&] { return Palette(palette.text); });
}

}  // namespace orbitone
