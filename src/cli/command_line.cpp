#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <map>
#include <ranges>
#include <span>

#include "cli/option_parsers.hpp"
#include "control/keys.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "params/particle_count.hpp"

namespace orbitone {
namespace {

constexpr std::pair<std::string_view, RendererChoice> kRendererChoices[]{
    {"auto", RendererChoice::Auto}, {"points", RendererChoice::Points}, {"splat", RendererChoice::Splat}};
constexpr std::pair<std::string_view, Shell> kShellChoices[]{
    {"bash", Shell::Bash}, {"zsh", Shell::Zsh}, {"fish", Shell::Fish}};

std::string copyText(std::string_view text) { return std::string(text); }

template <typename Field, typename Parser>
CLI::Option* addValue(CLI::App& app, const char* name, const char* valueSyntax, Field& field, Parser parse,
                      const char* help) {
    const auto store = [&field, parse](const std::string& text) { field = parse(text); };
    return app.add_option_function<std::string>(name, store, help)->type_name(valueSyntax)->take_last();
}

template <typename Field, typename Value, std::size_t Count>
CLI::Option* addChoice(CLI::App& app, const char* name,
                       const std::pair<std::string_view, Value> (&choices)[Count], Field& field,
                       const char* help) {
    const auto names = choices | std::views::keys | std::ranges::to<std::vector<std::string>>();
    const auto parse = [&choices](std::string_view text) {
        return std::ranges::find(choices, text, &std::pair<std::string_view, Value>::first)->second;
    };
    return addValue(app, name, joinStrings(names, "|").c_str(), field, parse, help)
        ->check(CLI::IsMember(names).description(""));
}

CLI::Option* addCount(CLI::App& app, const char* name, const char* valueSyntax, int& field, int maxCount,
                      const char* help) {
    const auto parse = [=](std::string_view text) { return parseCount(text, name, maxCount); };
    return addValue(app, name, valueSyntax, field, parse, help);
}

void addOverrides(CLI::App& app, std::vector<std::string>& overrides, const char* help) {
    app.add_option("--set", overrides, help)->type_name("KEY=VALUE")->allow_extra_args(false);
}

void addOverwrite(CLI::App& app, bool& overwrite) {
    app.add_flag("--overwrite", overwrite, "Replace existing output");
}

void addJson(CLI::App& app, bool& printsJson) { app.add_flag("--json", printsJson, "Print JSON"); }

void addVerbose(CLI::App& app, bool& isVerbose) {
    app.add_flag("--verbose", isVerbose, "Also show driver and library messages");
}

void addRunOptions(CLI::App& app, RunOptions& options) {
    app.add_option("PRESET", options.presets,
                   "Factory name, user preset or .toml file; several make a set list")
        ->type_name("");
    addValue(app, "--input", "X", options.input, copyText,
             "Device (name part or number), audio file, demo or none");
    addOverrides(app, options.overrides, "Override a parameter; repeatable");
    addValue(app, "--particles", "N", options.particleCount, parseParticleCount,
             "Such as 500k or 4M (default 262144)");
    addValue(app, "--size", "WxH", options.size, parseSize,
             "Output size (default 1920x1080; live, the window's)");
    addValue(app, "--seed", "N", options.seed, parseSeed, "Random seed (default 1)");
    addChoice(app, "--renderer", kRendererChoices, options.renderer, "Particle renderer (default auto)");
    addValue(app, "--stats", "FILE", options.statsPath, copyText, "Write timings as JSON on exit");
    addOverwrite(app, options.overwrite);
}

void addOutputOptions(CLI::App& app, OutputOptions& options) {
    addValue(app, "--fps", "R", options.rate, parseFpsOption, "Output frame rate (default 60)");
    addValue(app, "--duration", "S", options.duration, parseDuration, "Stop after S seconds");
    app.add_flag("--transparent,--alpha", options.pixelFormat.hasAlpha, "Write a transparent background");
    addValue(app, "--depth", "8|16", options.pixelFormat.is16Bit, parseIs16Bit,
             "Bits per channel in PNGs and streams (default 8)");
    addValue(app, "--codec", "NAME", options.codec, toLowerCase, "For .mov: prores (the default) or hap");
}

void addOptions(CLI::App& app, LiveOptions& options) {
    addRunOptions(app, options.run);
    addValue(app, "--record", "PATH", options.recordPath, copyText,
             "Record from the start: a PNG directory, an .mp4, .mov or .webm file, or - for standard output");
    addValue(app, "--take", "FILE", options.takePath, copyText, "Record a take, for offline rendering");
    addOutputOptions(app, options.output);
    app.add_flag("--fullscreen", options.isFullscreen, "Start fullscreen");
    addValue(app, "--monitor", "X", options.monitor, copyText, "Output monitor (name part or number)");
    app.add_flag_callback(
        "--no-panel", [&options] { options.hasPanel = false; }, "Start without the control panel");
    addValue(app, "--governor", "FPS", options.adaptiveQualityRate, parseGovernor,
             "Target frame rate of adaptive quality, or off (default 60; 24 with no GPU)");
    addValue(app, "--midi", "NAME", options.midi, copyText, "MIDI port (name part), or none (default: all)");
    addValue(app, "--osc", "[HOST:]PORT", options.osc, parseSocketAddress,
             "Listen for OSC (default host 127.0.0.1)");
    addValue(app, "--osc-out", "[HOST:]PORT", options.oscOut, parseSocketAddress,
             "Send the analysis signals by OSC");
}

void addOptions(CLI::App& app, RenderOptions& options) {
    const auto toList = [](const std::string& path) { return std::vector{path}; };
    addValue(app, "--out", "PATH", options.outputPaths, toList,
             "A PNG directory, an .mp4, .mov or .webm file, or - for standard output")
        ->required();
    addRunOptions(app, options.run);
    CLI::Option* take = addValue(app, "--take", "FILE", options.takePath, copyText, "Replay a take")
                            ->excludes("PRESET", "--input");
    app.add_flag("--smooth", options.smooth, "Replay the take with even frame timing and no dropped frames")
        ->needs(take);
    addOutputOptions(app, options.output);
    addValue(app, "--start", "S", options.start, parseStart, "Start time, in seconds or M:S");
    addValue(app, "--range", "A:B", options.range, parseRange, "Write only frames A to B-1");
    app.add_flag("--resume", options.resume, "Render only the missing frames")->excludes("--overwrite");

    addCount(app, "--supersample", "N", options.supersampleFactor, 4,
             "Render at N times the width and height, and downsample");
    CLI::Option* blur =
        addCount(app, "--motion-blur", "N", options.subframeCount, 256, "Average N subframes per frame");
    addCount(app, "--shutter", "DEGREES", options.shutterDegrees, 360,
             "Shutter angle of the motion blur (default 180)")
        ->needs(blur);
    CLI::Option* loop =
        addCount(app, "--loop", "BARS", options.loopBarCount, 256, "Make a clip that loops seamlessly")
            ->excludes("--duration");
    addValue(app, "--bpm", "N", options.loopTempo, parseTempo, "Tempo of the loop (default: detected)")
        ->needs(loop);
}

void addOptions(CLI::App& app, BenchOptions& options) {
    addCount(app, "--frames", "N", options.frameCount, INT32_MAX, "Frames to time (default 300)");
    addRunOptions(app, options.run);
}

void addOptions(CLI::App& app, AnalyzeOptions& options) {
    const auto storeFiles = [&options](const std::vector<std::string>& files) {
        options.files.assign(files.begin(), files.end());
    };
    app.add_option_function<std::vector<std::string>>("FILE", storeFiles, "Audio files")
        ->type_name("")
        ->required();
    addValue(app, "--out", "DIR", options.outputDirectory, copyText, "Output directory")->required();
    addOverrides(app, options.overrides, "Override an audio.* parameter; repeatable");
    addOverwrite(app, options.overwrite);
}

void addOptions(CLI::App& app, PresetsOptions& options) { addJson(app, options.printsJson); }

void addOptions(CLI::App& app, ParamsOptions& options) {
    addJson(app, options.printsJson);
    app.add_flag("--markdown", options.printsMarkdown, "Print the reference page")->excludes("--json");
}

void addOptions(CLI::App& app, DevicesOptions& options) { addJson(app, options.printsJson); }

void addOptions(CLI::App& app, CheckOptions& options) {
    addJson(app, options.printsJson);
    app.add_option("PRESET", options.presets, "Names or .toml files")->type_name("")->required();
}

void addOptions(CLI::App& app, DoctorOptions& options) {
    addJson(app, options.printsJson);
    app.add_option("PRESET", options.presets, "The preset to benchmark (default orbit)")->type_name("");
    addValue(app, "--input", "X", options.input, copyText, "The audio input to test");
    addValue(app, "--size", "WxH", options.size, parseSize,
             "The output size to benchmark (default 1920x1080)");
}

void addOptions(CLI::App& app, CompletionOptions& options) {
    addChoice(app, "SHELL", kShellChoices, options.shell, "The shell")->required();
}

void addOptions(CLI::App& /*app*/, ManOptions& /*options*/) {}

/// If the command is given, its options are stored in `result`.
template <typename CommandOptionsType>
CLI::App& addCommand(CLI::App& app, CommandLine& result, const char* name, const char* help) {
    CLI::App& command = *app.add_subcommand(name, help)->group("Commands");
    const auto options = std::make_shared<CommandOptionsType>();
    command.callback([&result, options] { result.options = *options; });
    addVerbose(command, result.isVerbose);
    addOptions(command, *options);
    return command;
}

void defineCommandLine(CLI::App& app, CommandLine& result) {
    app.name("orbitone")->description("Orbitone turns sound into particles. With no command, it plays live.");
    app.set_version_flag("--version", "orbitone " ORBITONE_VERSION);
    app.require_subcommand(0, 1);
    addCommand<LiveOptions>(app, result, "live", "Play in a window; the same as giving no command")
        .footer(formatKeyHelp());
    addCommand<RenderOptions>(app, result, "render", "Render offline, with no display or sound card");
    addCommand<BenchOptions>(app, result, "bench",
                             "Simulate and render frames, headless and unthrottled, and print timings");
    addCommand<AnalyzeOptions>(app, result, "analyze",
                               "Run the live analyser on audio files, and write its signals");
    addCommand<PresetsOptions>(app, result, "presets", "List the presets");
    addCommand<ParamsOptions>(app, result, "params", "List the parameters");
    addCommand<DevicesOptions>(app, result, "devices", "List the audio inputs");
    addCommand<CheckOptions>(app, result, "check", "Validate presets");
    addCommand<DoctorOptions>(app, result, "doctor", "Check this machine before a show");
    addCommand<CompletionOptions>(app, result, "completion", "Print a shell's completion script");
    addCommand<ManOptions>(app, result, "man", "Print the man page");

    const auto topLevelOptions = std::make_shared<LiveOptions>();
    app.callback([&app, &result, topLevelOptions] {
        if (app.get_subcommands().empty()) result.options = *topLevelOptions;
    });
    addOptions(app, *topLevelOptions);
    addVerbose(app, result.isVerbose);
    app.footer(formatKeyHelp());
}

CommandHelp describeCommand(const CLI::App& command) {
    CommandHelp help{command.get_parent() != nullptr ? command.get_name() : "", command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        OptionHelp& entry = help.options.emplace_back(OptionHelp{.help = option->get_description()});
        for (const std::string& name : option->get_snames()) entry.names.push_back("-" + name);
        for (const std::string& name : option->get_lnames()) entry.names.push_back("--" + name);
        if (option->get_expected_max() > 0) entry.valueSyntax = option->get_type_name();
        if (entry.names.empty() && entry.valueSyntax.empty()) entry.valueSyntax = option->get_name();
    }
    return help;
}

Usage describeCommands(const CLI::App& app) {
    Usage usage{describeCommand(app)};
    for (const CLI::App* command : app.get_subcommands({})) usage.push_back(describeCommand(*command));
    return usage;
}

/// CLI11 consumes the argument after `--out` or `--out=` as its value, even if it is another option.
void requireOptionValues(const Usage& usage, std::span<const char* const> arguments) {
    std::map<std::string, std::string, std::less<>> syntaxByName;
    for (const CommandHelp& command : usage) {
        for (const OptionHelp& option : command.options) {
            if (!option.valueSyntax.empty() && !option.names.empty())
                syntaxByName.emplace(option.names.front(), option.valueSyntax);
        }
    }
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        const std::string_view argument = arguments[index];
        if (argument == "--") return;
        const std::string_view name = argument.substr(0, argument.find('='));
        const auto valueSyntax = syntaxByName.find(name);
        if (valueSyntax == syntaxByName.end()) continue;
        if (argument.size() == name.size() + 1)
            throw InputError("{0} has an empty value: expected {0}={1}", name, valueSyntax->second);
        const std::string_view next = index + 1 < arguments.size() ? arguments[index + 1] : "";
        if (argument == name && (next.starts_with("--") || next == "-h")) {
            throw InputError(
                "{0} has no value: expected {0} {1} before {2} (if that is the value, write {0}={2})", name,
                valueSyntax->second, next);
        }
    }
}

}  // namespace

Usage describeCommandLine() {
    CommandLine unusedResult;
    CLI::App app;
    defineCommandLine(app, unusedResult);
    return describeCommands(app);
}

std::optional<CommandLine> parseCommandLine(int argc, const char* const* argv) {
    CommandLine result;
    CLI::App app;
    defineCommandLine(app, result);
    requireOptionValues(describeCommands(app), {argv, argv + argc});
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError("{} (see --help)", error.what());
    }
    if (!app.get_subcommands().empty() && !app.parse_order().empty()) {
        throw InputError("the command '{}' must come before presets and options",
                         app.get_subcommands()[0]->get_name());
    }
    return result;
}

}  // namespace orbitone
