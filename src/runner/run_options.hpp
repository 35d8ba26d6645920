#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/frame_rate.hpp"
#include "core/packed_image.hpp"
#include "core/time.hpp"
#include "engine/engine.hpp"

namespace orbitone {

constexpr Size kDefaultOutputSize{1920, 1080};

/// The options of every command that runs the engine. A value type.
struct RunOptions {
    std::vector<std::string> presets;
    std::vector<std::string> overrides;  // `KEY=VALUE`
    std::optional<std::string> input;
    std::optional<std::string> statsPath;
    std::optional<int> particleCount;
    std::optional<Size> size;
    std::optional<std::uint32_t> seed;
    std::optional<RendererChoice> renderer;
    bool overwrite = false;
};

/// The options of every command that writes frames. A value type.
struct OutputOptions {
    std::optional<FrameRate> rate;
    std::optional<Seconds> duration;
    PixelFormat pixelFormat;
    std::optional<std::string> codec;
};

/// The settings for a render target of `size`. The particle count defaults to the largest in `setList`.
/// Thread-safe.
EngineSettings makeEngineSettings(const RunOptions& options, const std::vector<PresetPtr>& setList, Size size,
                                  PixelFormat pixelFormat = {});

}  // namespace orbitone
