#include "cli/doctor.hpp"

#include <print>

#include "cli/doctor_checks.hpp"
#include "control/endpoints.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "editor/preset_fallback.hpp"
#include "gpu/headless_context.hpp"
#include "platform/system_info.hpp"
#include "preset/preset_library.hpp"
#include "runner/run_options.hpp"
#include "window/window.hpp"

namespace orbitone {
namespace {

class DoctorReport {
public:
    explicit DoctorReport(bool printsJson) : printsJson_(printsJson) {}

    /// An exception from `check` is reported as a failed check, with `fixOnError` as its advice.
    void runCheck(const std::string& name, const std::function<CheckResult()>& check,
                  const std::string& fixOnError = "") {
        CheckResult result;
        try {
            result = check();
        } catch (const std::exception& error) {
            result = {error.what(), fixOnError};
        }
        objects_.push_back(
            {{"name", name}, {"ok", result.fix.empty()}, {"found", result.description}, {"fix", result.fix}});
        if (printsJson_) return;
        std::print("{:10}{:5}{}\n", name, result.fix.empty() ? "ok" : "FIX", toPrintable(result.description));
        if (!result.fix.empty()) std::print("{:15}{}\n", "", result.fix);
        std::fflush(stdout);
    }

    void finish() const {
        if (printsJson_) std::print("{}", toJson(objects_));
    }

private:
    bool printsJson_;
    std::vector<JsonObject> objects_;
};

}  // namespace

bool runDoctor(const DoctorOptions& options) {
    const std::vector<PresetPtr> setList = loadSetListWithFallback(
        options.presets.empty() ? std::vector{std::string(kDefaultPreset)} : options.presets, {});
    const Size outputSize = options.size.value_or(kDefaultOutputSize);
    const SettingsFile settings(getConfigDirectory(), resolveEndpointName);
    const AudioInput input = options.input ? parseAudioInput(*options.input, MissingDevicePolicy::Wait)
                                           : AudioInput{.name = settings.getLoadedSettings().audioInput};
    std::optional<WindowSystem> display;
    // Live mode renders in a window, which on a dual-GPU laptop may use another GPU than a headless context.
    std::optional<Window> window;
    std::optional<gl::HeadlessContext> headless;

    DoctorReport report(options.printsJson);
    report.runCheck(
        "monitors",
        [&] {
            display.emplace();
            return checkMonitors();
        },
        "Live mode requires a desktop session.");
    report.runCheck(
        "gpu",
        [&] {
            if (display) window.emplace(Size{64, 64});
            if (!display) headless.emplace();
            return checkGpu(outputSize);
        },
        "Install a graphics driver with OpenGL 3.3 or later.");
    report.runCheck("input", [&] { return checkInput(input); }, "Choose another input with --input.");
    report.runCheck("midi", checkMidi, "Restart the MIDI server.");
    report.runCheck("disk", checkDisk, "Run it in a writable directory.");
    report.runCheck("config", [&] { return checkConfig(settings); }, "Correct that file, or remove it.");
    const bool hasContext = window || headless;
    if (hasContext)
        report.runCheck("speed", [&] { return checkSpeed(setList, outputSize); }, "Try a smaller --size.");
    report.finish();
    return hasContext;
}

}  // namespace orbitone
