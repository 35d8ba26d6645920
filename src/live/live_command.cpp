#include "live/live_command.hpp"

#include <future>

#include "assets/image_points.hpp"
#include "core/log.hpp"
#include "editor/preset_fallback.hpp"
#include "live/live_paths.hpp"
#include "live/live_session.hpp"
#include "platform/heap.hpp"
#include "preset/preset_library.hpp"

namespace orbitone {

void runLive(const LiveOptions& options) {
    configureAllocator();
    const std::vector<PresetPtr> setList = loadSetListWithFallback(
        options.run.presets.empty() ? listFactoryPresetNames() : options.run.presets, options.run.overrides);
    std::optional<AudioInput> input;
    if (options.run.input) input = parseAudioInput(*options.run.input, MissingDevicePolicy::Wait);
    checkLivePaths(options, setList, input ? input->getFilePath() : "");
    std::future<std::shared_ptr<const ImagePoints>> logoPoints;
    if (setList.size() > 1) {
        logMessage("preparing {} presets", setList.size());
        logoPoints = std::async(std::launch::async, getLogoPoints);  // warms the cache
    }
    SteadyClock clock;
    LiveSession(options, setList, clock).run(input);
}

}  // namespace orbitone
