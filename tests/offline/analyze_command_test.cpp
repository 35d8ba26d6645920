#include "offline/analyze_command.hpp"
#include "audio/io/wav_writer.hpp"
#include "core/error.hpp"
#include "support/analysis_session.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;
using testing::StartsWith;

class AnalyzeTest : public TemporaryDirectoryTest {
protected:
    fs::path writeWav(const fs::path& name, std::span<const float> samples) {
        fs::create_directories((directory / name).parent_path());
        WavWriter(directory / name, {kTestSampleRate, 1}).write(samples);
        return directory / name;
    }

    Timestamps readTimes(const fs::path& name) {
        std::ifstream file(outputDirectory / name);
        EXPECT_TRUE(file.is_open()) << name;
        return {std::istream_iterator<double>(file), {}};
    }

    fs::path outputDirectory = directory / "out";
    DrumPattern groove{.seconds = 4};
};

TEST_F(AnalyzeTest, WritesAnalyserEventsAndSignals) {
    runAnalyze({{writeWav("a.b.wav", groove.synthesize())}, outputDirectory, {"audio.delay=50"}});
    AnalysisSession session({.delayMs = 50});
    session.play(groove.synthesize());
    for (const auto& [signal, name] : {std::pair{Signal::Beat, "a.b.beats"},
                                       {Signal::Onset, "a.b.onsets"},
                                       {Signal::Kick, "a.b.kick"},
                                       {Signal::Snare, "a.b.snare"},
                                       {Signal::Hat, "a.b.hat"}}) {
        EXPECT_THAT(readTimes(name), testing::AllOf(areNear(session.getOnsetTimes(signal), 1e-3),
                                                    testing::Not(testing::IsEmpty())));
    }
    const std::string csv = readFileContents(outputDirectory / "a.b.csv");
    EXPECT_THAT(csv, StartsWith("time,level,bass,mid,treble,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 4 * kTicksPerSecond);
    EXPECT_EQ(std::ranges::count(csv, ','), (1 + 4 * kTicksPerSecond) * kSignalCount);
}

TEST_F(AnalyzeTest, ResultsAreCausal) {
    const Samples samples = groove.synthesize();
    runAnalyze({{writeWav("whole.wav", samples)}, outputDirectory});
    // Truncates just before and just after an event.
    for (const double eventSeconds :
         {readTimes("whole.kick").at(3), readTimes("whole.beats").back(), readTimes("whole.hat").at(2)}) {
        for (const double truncationSeconds : {eventSeconds - 1e-4, eventSeconds + 1e-4}) {
            runAnalyze({{writeWav("cut.wav", std::span(samples).first(static_cast<std::size_t>(
                                                 truncationSeconds * kTestSampleRate)))},
                        outputDirectory});
            EXPECT_THAT(readFileContents(outputDirectory / "whole.csv"),
                        StartsWith(readFileContents(outputDirectory / "cut.csv")));
            for (const std::string extension : {".beats", ".onsets", ".kick", ".snare", ".hat"}) {
                EXPECT_EQ(readTimes("cut" + extension),
                          filterTimes(readTimes("whole" + extension), 0, truncationSeconds))
                    << extension << truncationSeconds;
            }
        }
    }
}

TEST_F(AnalyzeTest, TruncatedFileGivesPartialResults) {
    const fs::path path = writeWav("short.wav", groove.synthesize());
    fs::resize_file(path, fs::file_size(path) / 2 + 1);
    runAnalyze({{path}, outputDirectory});
    EXPECT_THAT(readTimes("short.kick"), areNear(filterTimes(groove.getBeatTimes(1), 0, 1.98), 0.03));
}

TEST_F(AnalyzeTest, EmptyFileGivesEmptyResults) {
    runAnalyze({{writeWav("empty.wav", {})}, outputDirectory});
    EXPECT_THAT(readTimes("empty.beats"), testing::IsEmpty());
    EXPECT_EQ(std::ranges::count(readFileContents(outputDirectory / "empty.csv"), '\n'), 1);
}

TEST_F(AnalyzeTest, UnreadableFileIsReportedAfterTheOthersAreAnalysed) {
    std::ofstream(directory / "nothing.ogg").close();
    EXPECT_THAT(
        [&] {
            runAnalyze(
                {{directory / "nothing.ogg", writeWav("good.wav", groove.synthesize())}, outputDirectory});
        },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("nothing.ogg")));
    EXPECT_EQ(readTimes("good.kick").size(), groove.getBeatTimes(1).size());
}

TEST_F(AnalyzeTest, DuplicateStemsAreRejectedBeforeWriting) {
    EXPECT_THROW(runAnalyze({{writeWav("a/song.wav", {}), writeWav("b/Song.wav", {})}, outputDirectory}),
                 InputError);
    EXPECT_FALSE(fs::exists(outputDirectory));
}

TEST_F(AnalyzeTest, OverridesAreSelectedByParameterScope) {
    const fs::path path = writeWav("a.wav", {});
    EXPECT_NO_THROW(runAnalyze({{path}, outputDirectory, {"Audio.Gain=3"}}));
    EXPECT_THAT([&] { runAnalyze({{path}, outputDirectory, {"render.exposure=2"}}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("only audio.* parameters")));
}

}  // namespace
}  // namespace orbitone
