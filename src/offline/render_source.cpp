#include "offline/render_source.hpp"

#include <cmath>

#include "core/deflate.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {

std::int64_t OfflinePlayer::getRequiredTickCount(double tickPosition) {
    constexpr double kRoundingError = 1e-6;
    return static_cast<std::int64_t>(std::ceil(tickPosition - kRoundingError));
}

void OfflinePlayer::reportPrerollProgress(Seconds remainingTime) {
    if (remainingTime > 1s)
        reportProgress(formatText("pre-roll: {} remaining", formatDuration(remainingTime)));
}

EngineSettings makeRenderEngineSettings(const RenderOptions& options, const std::vector<PresetPtr>& setList,
                                        Size outputSize) {
    const Size size{outputSize.width * options.supersampleFactor,
                    outputSize.height * options.supersampleFactor};
    return makeEngineSettings(options.run, setList, size, options.output.pixelFormat);
}

std::string formatEngineSettingsTag(const EngineSettings& settings, const std::vector<PresetPtr>& setList) {
    std::uint32_t presetChecksum = 0;
    for (const PresetPtr& preset : setList) {
        presetChecksum = computeCrc32(serializePreset(*preset, preset->values, std::nullopt), presetChecksum);
        presetChecksum =
            computeCrc32(preset->values.isOn("safety.flash_limit") ? "limited" : "", presetChecksum);
        for (const auto& [name, bytes] : preset->files) presetChecksum = computeCrc32(*bytes, presetChecksum);
    }
    return formatText("presets={:08x} particles={} seed={} renderer={}", presetChecksum,
                      settings.particleCount, settings.seed,
                      settings.renderer == RendererChoice::Points ? "points" : "auto");
}

}  // namespace orbitone
