#include "take/event_decoder.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "params/particle_count.hpp"
#include "preset/preset_parser.hpp"
#include "take/event_names.hpp"
#include "take/preset_filter.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxPresetCount = 4096;
constexpr std::size_t kMaxFileCount = 4096;
constexpr std::size_t kMaxLabelBytes = 100;
constexpr std::size_t kMaxUnknownNameCount = 10;
constexpr std::size_t kMaxPlayedPresetCount = 256;  // later presets use the uber shaders

template <typename EventType>
SceneEvent makeDefaultEvent() {
    return EventType{};
}

template <>
SceneEvent makeDefaultEvent<SetParameter>() {
    return SetParameter{ParameterId(std::size_t{0})};
}

template <std::size_t... kIndices>
std::optional<SceneEvent> findDefaultEvent(std::string_view name, std::index_sequence<kIndices...> /*all*/) {
    for (SceneEvent event : {makeDefaultEvent<std::variant_alternative_t<kIndices, EventPayload>>()...}) {
        if (std::visit([](auto& value) { return describeEvent(value, [](auto&...) {}); }, event) == name)
            return event;
    }
    return std::nullopt;
}

}  // namespace

std::string sanitizeLabel(std::string_view name) {
    return toPrintable(std::string(name.substr(0, kMaxLabelBytes)));
}

EventDecoder::EventDecoder(std::uint32_t version, ReplayOverrides overrides)
    : version_(version), overrides_(std::move(overrides)) {
    for (const std::string& assignment : overrides_.assignments)
        overridden_.insert(findAssignedParameter(assignment).id);
}

std::vector<PresetPtr> EventDecoder::readSetList(ByteReader& in, int recordedParticleCount) {
    recordedParticleCount_ = recordedParticleCount;
    for (auto remaining = in.readNumber<std::uint32_t>(1, kMaxPresetCount, "the preset count"); remaining > 0;
         --remaining) {
        in.readNumber<std::uint32_t>();  // its index
        const PresetPtr preset = setList_.emplace_back(readEntry(in)).preset;
        if (preset->name != kPlaceholderName) playedPresets_.push_back(preset);
    }
    if (playedPresets_.empty()) throw InputError("the set list has no preset");
    std::vector<PresetPtr> presets;
    presets.reserve(setList_.size());
    for (const Entry& entry : setList_) presets.push_back(resolvePlaceholder(entry.preset));
    return presets;
}

SnapshotContext EventDecoder::makeSnapshotContext() {
    return {.readPreset = [this](ByteReader& in) { return resolvePlaceholder(readEntry(in).preset); },
            .readSetting =
                [this](ByteReader& in) {
                    SetParameter setting{ParameterId(std::size_t{0})};
                    return readField(in, setting) ? std::optional(setting) : std::nullopt;
                }};
}

// Only an override or corruption can start a placeholder, which then plays the take's first preset.
PresetPtr EventDecoder::resolvePlaceholder(const PresetPtr& preset) const {
    if (preset->name != kPlaceholderName) return preset;
    const auto substitute = std::make_shared<Preset>(*playedPresets_.front());
    substitute->values["morph.wait"] = preset->values["morph.wait"];
    return substitute;
}

bool EventDecoder::skipUnknownName(std::string_view name) {
    if (unknownNames_.size() < kMaxUnknownNameCount) unknownNames_.insert(sanitizeLabel(name));
    return false;
}

template <typename Field>
bool EventDecoder::readField(ByteReader& in, Field& field) {
    if constexpr (std::is_enum_v<Field>) {
        const std::string_view name = in.readText();
        for (int value = 0; !getSerializedName(field = static_cast<Field>(value)).empty(); ++value) {
            if (getSerializedName(field) == name) return true;
        }
        return skipUnknownName(name);
    } else if constexpr (std::is_same_v<Field, bool>) {
        field = in.readFlag();
    } else {
        field = in.readNumber<std::conditional_t<std::is_integral_v<Field>, std::uint32_t, float>>();
    }
    return true;
}

std::optional<SceneEvent> EventDecoder::readEvent(ByteReader& step, bool isAfterCorruption) {
    const std::string_view name = step.readText();
    ByteReader in(step.readText());
    const bool isVersion1 = version_ == 1;
    const LayerId layerId = isVersion1 ? 0 : step.readNumber<LayerId>();
    std::optional<SceneEvent> event =
        findDefaultEvent(name, std::make_index_sequence<std::variant_size_v<EventPayload>>());
    bool isAccepted = event || skipUnknownName(name);
    const auto readAll = [&](auto&... value) { isAccepted = (readField(in, value) && ...); };
    try {
        if (event) std::visit([&](auto& value) { describeEvent(value, readAll); }, *event);
    } catch (const InputError&) {
        if (!isAfterCorruption) throw;
        return std::nullopt;  // the event references a preset or file in a corrupt chunk
    }
    if (!isAccepted) return std::nullopt;
    event->layerId = layerId;
    event->isVersion1 = isVersion1;
    if (auto* const move = std::get_if<MoveCamera>(&*event); move != nullptr && !isVersion1) {
        if (overridden_.contains("camera.yaw")) move->yaw = 0;
        if (overridden_.contains("camera.pitch")) move->pitch = 0;
        if (overridden_.contains("camera.fov")) move->zoom = 1;
    }
    return event;
}

bool EventDecoder::readField(ByteReader& in, SetParameter& event) {
    const std::string_view name = in.readText();
    const Parameter* const target = tryFindParameter(name);
    if (target == nullptr) return skipUnknownName(name);
    event = {target->id, in.readNumber<float>()};
    if (const std::string_view choice = in.readText(); !choice.empty()) {
        const auto found = std::ranges::find(target->choices, choice);
        if (found == target->choices.end()) return skipUnknownName(formatText("{}={}", name, choice));
        event.value = static_cast<float>(found - target->choices.begin());
    }
    return !overridden_.contains(event.id);
}

bool EventDecoder::readField(ByteReader& in, ReplacePreset& event) {
    readField(in, event.index);
    Entry entry = readEntry(in);
    event.preset = resolvePlaceholder(entry.preset);
    if (event.index == setList_.size()) setList_.push_back(entry);
    if (setList_.size() > kMaxPresetCount)
        throw InputError("the set list has more than {} presets", kMaxPresetCount);
    if (event.index >= setList_.size()) return true;
    const bool startsPlaying =
        setList_[event.index].preset->name == kPlaceholderName && event.preset == entry.preset;
    if (startsPlaying && playedPresets_.size() < kMaxPlayedPresetCount)
        playedPresets_.push_back(event.preset);
    setList_[event.index] = std::move(entry);
    return true;
}

bool EventDecoder::readField(ByteReader& in, RestoreEntry& event) {
    ReplacePreset replacement;
    readField(in, replacement);
    event.index = replacement.index;
    event.entry = std::make_shared<SetListEntry>(readEdits(in, replacement.preset, makeSnapshotContext()));
    return true;
}

EventDecoder::Entry EventDecoder::readEntry(ByteReader& in) {
    const std::size_t reference = in.readCount(setList_.size(), "a preset reference");
    return reference > 0 ? setList_[reference - 1] : readPreset(in);
}

// Mesh and sprite counts are not scaled, since they change the composition and not only the detail.
int EventDecoder::scaleCount(int count, const Preset& preset) const {
    if (!overrides_.particleCount || preset.values.isOn("body.kind")) return count;
    const double scaled = std::round(1.0 * count * *overrides_.particleCount / recordedParticleCount_);
    return static_cast<int>(std::clamp<double>(scaled, 1, kMaxParticleCount));
}

EventDecoder::Entry EventDecoder::readPreset(ByteReader& in) {
    PresetSource source{.name = sanitizeLabel(in.readText()),
                        .files = PresetFiles{},
                        .ignoresRequiredExtensions = version_ == 1};
    source.text = in.readBytes(in.readCount(kMaxPresetBytes, "a preset's length"));
    PresetFiles& files = *source.files;
    std::size_t cost = sizeof(Preset) + kMaxPresetBytes / 2;
    for (auto remaining = in.readCount(kMaxFileCount, "the file count"); remaining > 0; --remaining) {
        const std::string key(in.readText());
        const std::size_t fileReference = in.readCount(setList_.size(), "a preset reference");
        if (fileReference > 0 && !setList_[fileReference - 1].files.contains(key))
            throw InputError("'{}' was not stored", sanitizeLabel(key));
        files[key] = fileReference > 0 ? setList_[fileReference - 1].files.at(key)
                                       : std::make_shared<std::string>(in.readText());
        cost += files[key]->size();
    }
    // A few bytes can reference a large model again, so the total decoding work needs a limit.
    if (cost > presetBudget_)
        throw InputError("one step loads more than {} MB of presets", kMaxChunkBytes >> 20U);
    presetBudget_ -= cost;

    Preset preset = *parsePreset(source, overrides_.assignments);
    if (preset.particleCount) preset.particleCount = scaleCount(*preset.particleCount, preset);
    return {std::move(files), std::make_shared<Preset>(std::move(preset))};
}

}  // namespace orbitone
