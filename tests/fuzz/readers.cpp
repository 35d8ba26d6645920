// Passes libFuzzer's input to the reader named by $READER, which must accept it or throw InputError.
#include <sys/mman.h>
#include <unistd.h>

#include "control/endpoints.hpp"
#include "control/osc/osc_addresses.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "editor/settings_json.hpp"
#include "preset/preset_parser.hpp"
#include "preset/preset_text.hpp"
#include "preset/preset_writer.hpp"
#include "scene/scene_state.hpp"
#include "take/take_audio.hpp"
#include "take/take_reader.hpp"

namespace orbitone {
namespace {

void require(bool condition) {
    if (!condition) std::abort();
}

PresetPtr parsePresetText(const std::string& text) {
    return parsePreset({.text = text, .name = "fuzz", .files = PresetFiles()});
}

void requireFiniteValues(const SceneState& scene) {
    for (const Parameter& entry : getParameters())
        require(std::isfinite(scene.getLayer().getInstance().getValues()[entry.id]));
}

void readPreset(const std::string& text) {
    const PresetPtr preset = parsePresetText(text);
    SceneState scene({preset}, 1);
    scene.tick({.events = {SceneAction::Mutate}});
    requireFiniteValues(scene);
    // noexcept: serialised output must always parse.
    [&]() noexcept {
        require(parsePresetText(serializePreset(*preset, preset->values, {}))->values == preset->values);
        const Preset edited =
            parsePresetWithoutMedia({.text = "version = 1\nroute2 = {from = 'bass', to = 'post.bloom'}"});
        require(parsePresetText(editPresetText({.text = text}, edited))->values == edited.values);
    }();
}

void readMappings(const std::string& text) {
    const Settings settings = parseSettings(text, resolveEndpointName).settings;
    [&]() noexcept {
        require(parseSettings(updateSettingsJson(text, settings, resolveEndpointName), resolveEndpointName)
                    .settings == settings);
    }();
}

void readOsc(const std::string& packet) {
    static const PresetPtr kPlain = parsePresetText("version = 1");
    SceneState scene({kPlain, kPlain}, 1);
    for (const OscMessage& message : decodeOsc(packet)) {
        const std::optional<Command> command = parseOscCommand(message);
        if (!command) continue;
        if (const auto* event = std::get_if<SceneEvent>(&*command)) scene.tick({.events = {*event}});
        if (const auto* edit = std::get_if<EditPreset>(&*command))
            scene.tick(
                {.events = {ReplacePreset{0, applyPresetEdits(*kPlain, kPlain->values, edit->assignments)}}});
    }
    requireFiniteValues(scene);
}

/// Recomputes the checksums, so that mutations reach the decoders.
std::string recomputeChecksums(std::string_view take) {
    ByteReader in(take);
    std::string bytes(in.readBytes(makeTakeSignature().size()));
    while (bytes.size() < take.size()) {
        const std::string_view kind = in.readBytes(4);
        in.readNumber<std::uint32_t>();
        bytes += makeChunk(kind, in.readText());
    }
    return bytes;
}

void readTake(const std::string& input) {
    static const int kFile = memfd_create("take", 0);
    const std::string bytes = recomputeChecksums(input);
    require(ftruncate(kFile, 0) == 0 && pwrite(kFile, bytes.data(), bytes.size(), 0) == std::ssize(bytes));
    const std::string path = formatText("/proc/self/fd/{}", kFile);
    const TakeSummary take = summarizeTake(path, {});
    SceneState scene = take.header.snapshot->scene;
    for (TakeReader reader(path, {}); const auto step = reader.readNextStep();) {
        for (const TakeTick& tick : step->ticks) scene.tick(tick.input);
    }
    requireFiniteValues(scene);
    std::vector<float> samples(take.start.audioFormat.toSampleCount(64));
    TakeAudioSource(path, take.start.audioFormat).read(samples);
    require(std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }));
}

}  // namespace
}  // namespace orbitone

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace orbitone;
    static const std::map<std::string, void (*)(const std::string&)> kReaders{
        {"preset", readPreset}, {"mappings", readMappings}, {"osc", readOsc}, {"take", readTake}};
    try {
        kReaders.at(std::getenv("READER"))({bytes, size});
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
