#include "offline/analyze_command.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <format>
#include <fstream>
#include <iterator>
#include <map>
#include <set>
#include <string>

#include "audio/io/audio_file.hpp"
#include "audio/pipeline/analysis_pipeline.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "core/tick.hpp"
#include "platform/atomic_file.hpp"
#include "platform/output_path.hpp"
#include "preset/analysis_settings.hpp"
#include "preset/preset_parser.hpp"
#include "video/output/output_guard.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr std::pair<Signal, std::string_view> kEventExtensions[]{
    {Signal::Beat, ".beats"},  {Signal::Bar, ".bars"}, {Signal::Onset, ".onsets"}, {Signal::Kick, ".kick"},
    {Signal::Snare, ".snare"}, {Signal::Hat, ".hat"},  {Signal::Drop, ".drops"}};

std::string formatCsvHeader() {
    std::string header = "time";
    for (std::size_t signalIndex = 0; signalIndex < kSignalCount; ++signalIndex) {
        header += formatText(",{}", getSignalName(static_cast<Signal>(signalIndex)));
    }
    return header + '\n';
}

void appendRow(std::string& csv, Seconds time, const Signals& signals) {
    std::format_to(std::back_inserter(csv), "{:.5f}", time.count());
    for (const double value : signals.values) std::format_to(std::back_inserter(csv), ",{:.4f}", value);
    csv += '\n';
}

fs::path getResultPath(const fs::path& input, const fs::path& outputDirectory, std::string_view extension) {
    return (outputDirectory / input.stem()).concat(extension);
}

void analyzeFile(const fs::path& path, const fs::path& outputDirectory, const AnalysisSettings& settings) {
    AudioFile file(path);
    AnalysisPipeline pipeline(settings);

    std::string csv = formatCsvHeader();
    std::map<Signal, std::string> eventTimes;
    while (!pipeline.hasSourceEnded()) {
        throwIfInterrupted();
        const Signals signals = pipeline.tickFrom(file);
        const bool hasEnded = pipeline.hasSourceEnded();
        for (const ImpulseEvent& event : pipeline.getImpulses()) {
            if (!hasEnded || event.time.count() * file.getFormat().sampleRate <=
                                 static_cast<double>(pipeline.getSourceFrameCount())) {
                eventTimes[event.signal] += formatText("{:.5f}\n", event.time.count());
            }
        }
        if (!hasEnded) appendRow(csv, pipeline.getTickCount() * kTickDuration, signals);
    }

    const auto getOutputPath = [&](std::string_view extension) {
        return resolvePath(getResultPath(path, outputDirectory, extension));
    };
    writeAtomically(getOutputPath(".csv"), csv);
    for (const auto& [event, extension] : kEventExtensions) {
        writeAtomically(getOutputPath(extension), eventTimes[event]);
    }
}

/// Case-insensitive, as some file systems are.
void rejectDuplicateStems(const std::vector<fs::path>& files) {
    std::map<std::string, fs::path> filesByStem;
    for (const fs::path& file : files) {
        const auto [entry, isNew] = filesByStem.emplace(toLowerCase(file.stem().string()), file);
        if (!isNew && entry->second != file) {
            throw InputError(
                "{} and {} would both be written as {}.csv: use a different --out directory for each",
                entry->second.string(), file.string(), file.stem().string());
        }
    }
}

/// Whether `path` is a file of `header` and then rows as analyzeFile() writes them: a time with five
/// decimals, and any more numbers.
bool hasResultFormat(const fs::path& path, std::string_view header) {
    std::error_code errorCode;
    if (!fs::is_regular_file(path, errorCode)) return false;
    std::ifstream file(path, std::ios::binary);
    std::string start(header.size(), '\0');
    if (!file.read(start.data(), std::ssize(start)) || start != header) return false;
    for (std::array<char, 4096> buffer{}; file.getline(buffer.data(), buffer.size());) {
        const std::string_view row = buffer.data();
        const std::string_view time = row.substr(0, row.find(','));
        if (row.find_first_not_of("0123456789.,-") != std::string_view::npos || !time.contains('.') ||
            time.size() - time.find('.') != 6)
            return false;
    }
    return file.eof();
}

void guardResults(const fs::path& input, const fs::path& outputDirectory, bool overwrite,
                  OutputGuard& guard) {
    std::map<fs::path, bool> isResultByPath;
    for (const auto& [event, extension] : kEventExtensions) {
        const fs::path path = getResultPath(input, outputDirectory, extension);
        isResultByPath[path] = hasResultFormat(path, "");
    }
    // A user's annotations can have the format of event times, so these files count as results only if the
    // other result files exist too.
    const bool hasAllEventFiles =
        std::ranges::all_of(isResultByPath, [](const auto& entry) { return entry.second; });
    const fs::path csvPath = getResultPath(input, outputDirectory, ".csv");
    const bool hasCsv = isResultByPath[csvPath] = hasResultFormat(csvPath, formatCsvHeader());
    for (const auto& [path, isResult] : isResultByPath) guard.addFile(path);
    checkOutputPath(csvPath, overwrite || hasCsv);
    for (const auto& [path, isResult] : isResultByPath) {
        std::error_code errorCode;
        if (fs::is_other(path, errorCode)) throw InputError("{} is not a regular file", path.string());
        checkOutputPath(path, overwrite || (isResult && (hasCsv || hasAllEventFiles)));
    }
}

AnalysisSettings parseAnalysisSettings(const std::vector<std::string>& overrides) {
    const PresetPtr preset = parsePreset({.text = "version = 1"}, overrides);
    for (const std::string& assignment : overrides) {
        if (findAssignedParameter(assignment).descriptor.scope != ParameterScope::Global)
            throw InputError("invalid --set '{}': analyze accepts only audio.* parameters", assignment);
    }
    return getAnalysisSettings(preset->values);
}

}  // namespace

void runAnalyze(const AnalyzeOptions& options) {
    const auto& [files, outputDirectory, overrides, overwrite] = options;
    const AnalysisSettings settings = parseAnalysisSettings(overrides);
    rejectDuplicateStems(files);
    OutputGuard guard;
    for (const fs::path& file : files) guard.addInput(file);
    for (const fs::path& file : std::set(files.begin(), files.end()))
        guardResults(file, outputDirectory, overwrite, guard);
    std::error_code errorCode;
    fs::create_directories(outputDirectory, errorCode);
    if (errorCode)
        throw InputError("cannot create the directory {}: {}", outputDirectory.string(), errorCode.message());

    std::vector<std::string> errorMessages;
    for (const fs::path& file : files) {
        try {
            analyzeFile(file, outputDirectory, settings);
        } catch (const InputError& error) {
            errorMessages.emplace_back(error.what());
        }
    }
    if (errorMessages.empty()) return;
    for (const std::string& errorMessage : std::span(errorMessages).first(errorMessages.size() - 1))
        logMessage("orbitone: {}", errorMessage);
    throw InputError("{}", errorMessages.back());
}

}  // namespace orbitone
