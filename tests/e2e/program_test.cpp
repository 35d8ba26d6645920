#include "support/program.hpp"

#include "audio/io/wav_writer.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(ProgramTest, SameSeedAndInputGiveIdenticalFiles) {
    ASSERT_EQ(
        runShell("render_small --duration 0.5 --out a && render_small --duration 0.5 --out b && diff -r a b"),
        0)
        << standardError;
    ASSERT_EQ(runShell("render_small --duration 0.5 --out seed --seed 2 && render_small --duration 0.5 --out "
                       "mute --input none"),
              0);
    EXPECT_EQ(listFileNames(directory / "a").size(), 32U);
    EXPECT_EQ(decodePng(readFrame("a", 29)).size, (Size{96, 54}));
    EXPECT_GT(getMaxDifference(readFrame("a", 29), readFrame("seed", 29)), 0);
    EXPECT_GT(getMaxDifference(readFrame("a", 29), readFrame("mute", 29)), 0);
}

TEST_F(ProgramTest, FramesAtEqualTimesMatchAt30And60Fps) {
    for (const std::string preset : {"classic", "orbit"}) {
        ASSERT_EQ(runShell("for r in 30 60; do render_small " + preset +
                           " --duration 1 --fps $r --out $r --overwrite; done"),
                  0);
        for (int frameIndex = 0; frameIndex < 30; ++frameIndex) {
            ASSERT_EQ(getMaxDifference(readFrame("30", frameIndex), readFrame("60", 2 * frameIndex)), 0)
                << preset << ' ' << frameIndex;
        }
    }
}

TEST_F(ProgramTest, RangesMatchFullRender) {
    ASSERT_EQ(
        runShell(
            "for r in 48:99 0:48; do render_small --duration 5 --fps 10 --out parts --range $r || exit; done;"
            "render_small --duration 5 --fps 10 --out whole; cmp parts/audio.wav whole/audio.wav"),
        0)
        << standardError;
    EXPECT_EQ(listFileNames(directory / "parts"), listFileNames(directory / "whole"));
    for (int frameIndex = 46; frameIndex < 50; ++frameIndex)
        EXPECT_LE(getMaxDifference(readFrame("parts", frameIndex), readFrame("whole", frameIndex)), 1);
}

TEST_F(ProgramTest, RenderHasInputDurationAndAudio) {
    const AudioFormat format{22050, 1};
    const std::vector<float> samples = makeTone(format, 0.5);
    WavWriter(directory / "50%s.wav", format).write(samples);
    ASSERT_EQ(runShell("render_small --input 50%s.wav --fps 29.97 --out %d --stats %d/stats.json"), 0)
        << standardError;
    EXPECT_EQ(
        runShell(
            "assert_json '.frames == 15 and .frames_repeated == 0 and .particles == 4000 and .audio_peak == "
            "0.499 and"
            " .audio_reconnects == 0 and .ms_max >= .ms_p99 and .ms_per_frame > 0 and .gl_renderer != \"\"'"
            " <%d/stats.json"),
        0);
    std::vector<float> saved = readAllSamples(directory / "%d" / "audio.wav");
    EXPECT_EQ(saved.size(), 11036U);  // 15 frames of 1001/30000 s
    saved.resize(samples.size());
    EXPECT_THAT(saved, testing::Pointwise(testing::FloatNear(1e-6F), samples));
}

TEST_F(ProgramTest, ReplacingFramesRequiresOverwriteAndPreservesInput) {
    ASSERT_EQ(runShell("render_small --duration 0.1 --out a && cp -r a before"), 0) << standardError;
    expectError("render_small --duration 0.1 --out a --seed 2", 2, "--overwrite");
    expectError("orbitone --input none --record a", 2, "--overwrite");
    expectError("orbitone --input a/audio.wav --record a --overwrite", 2, "would replace the input");
    expectError("render_small --out a --overwrite --set render.exposure=nan", 2, "nan");
    EXPECT_EQ(runShell("diff -r a before"), 0);
    EXPECT_EQ(
        runShell("render_small --input a/audio.wav --duration 0.01 --out a --overwrite && cmp a/audio.wav "
                 "before/audio.wav"),
        0);
    EXPECT_THAT(listFileNames(directory / "a"),
                ElementsAre(".orbitone-settings", "audio.wav", "frame_000000.png"));
}

TEST_F(ProgramTest, InvalidInputPrintsOneErrorAndExitsWith2) {
    ASSERT_EQ(runShell("printf 'version = 1\\n[render]\\nexposur = 2\\n' >typo.toml; seq 9999 >words.mp3"),
              0);
    const std::pair<const char*, const char*> cases[] = {
        {"orbti", "orbit"},
        {"typo.toml", "typo.toml:3"},
        {"missing.toml", "missing.toml"},
        {"--set render.exposure=nan", "nan"},
        {"--set render.exposure=-1", "render.exposure"},
        {"--input words.mp3", "not audio"},
        {"--input missing.flac", "missing.flac"},
        {"--input Scarlett", "no audio file or input device"},
        {"--input none", "--duration"},
        {"--size 0x0", "--size"},
        {"--size 99999x99999", "--size"},
        {"--size 1080p", "--size"},
        {"--particles 0", "particle"},
        {"--particles 9999M", "particle"},
        {"--fps nan", "--fps"},
        {"--fps 1,000", "ambiguous"},
        {"--duration 1,500", "ambiguous"},
        {"--duration inf", "--duration"},
        {"--seed -1", "--seed"},
        {"--renderer fast", "--renderer"},
        {"--range 5:5", "--range"},
        {"--range 60:70 --duration 1", "after the last frame"},
        {"--out show.avi", "PNG sequence"},
        {"--out typo.toml", "not a directory"},
        {"--stats .", "--stats"},
        {"--colour", "--colour"}};
    for (const auto& [arguments, message] : cases)
        expectError(formatText("render_small --out a {}", arguments), 2, message);
    expectError("orbitone --input 7", 2, "the devices are: none");
    expectError("orbitone check typo.toml", 2, "render.exposure");
    EXPECT_FALSE(std::filesystem::exists(directory / "a"));
}

TEST_F(ProgramTest, MissingOpenGlOrDisplayPrintsOneErrorAndExitsWith1) {
    expectError("export __EGL_VENDOR_LIBRARY_FILENAMES=/missing; render_small --out a", 1, "OpenGL");
    expectError("orbitone orbit --input demo", 1, "orbitone render");
    EXPECT_FALSE(std::filesystem::exists(directory / "a"));
}

// A file size limit fails a write part-way, as a full disk does, without root privileges.
TEST_F(ProgramTest, FullDiskFailsAndLeavesNoPartialFile) {
    for (const std::string input : {"none", "demo"}) {
        EXPECT_EQ(
            runShell(
                "ulimit -f 8; render_small --size 640x360 --particles 50k --duration 1 --out a --input " +
                input),
            1);
        EXPECT_THAT(standardError, HasSubstr("orbitone: cannot write"));
        expectOnlyCompleteFrames("a");
        std::filesystem::remove_all(directory / "a");
    }
    expectError("orbitone presets >/dev/full", 1, "standard output");
}

TEST_F(ProgramTest, SigintLeavesCompleteContiguousFrames) {
    EXPECT_EQ(
        runShell(
            R"("$PROGRAM" render --size 96x54 --particles 4k --input none --duration 9999 --out a & job=$!
                       while [ ! -e a/frame_000005.png ] && kill -0 $job; do sleep 0.02; done
                       kill -INT $job; wait $job)"),
        130);
    const std::set<std::string> names = listFileNames(directory / "a");
    ASSERT_GT(names.size(), 5U);
    EXPECT_EQ(*names.rbegin(), formatText("frame_{:06}.png", names.size() - 2));
    EXPECT_THAT(standardError, HasSubstr(formatText("after {} of", names.size() - 1)));
    expectOnlyCompleteFrames("a");
}

TEST_F(ProgramTest, OutputIsIndependentOfLocale) {
    ASSERT_EQ(runShell(R"sh(render_small --duration 0.1 --set render.exposure=1.5 --out c
        localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; export LOCPATH=. LC_ALL=de_DE.UTF-8
        [ "$(locale decimal_point)" = , ] &&
        render_small --duration 0.1 --set render.exposure=1.5 --out de --stats stats && diff -r c de && assert_json .ms_max <stats)sh"),
              0)
        << standardError;
}

TEST_F(ProgramTest, InstalledExecutableIsRelocatable) {
    EXPECT_EQ(runShell(R"(cmake --install "$BUILD/src/cli" --prefix "$PWD/usr" && mv usr/bin/orbitone moved &&
                       ./moved render --size 96x54 --particles 4k --duration 0.01 --out a)"),
              0)
        << standardError;
    EXPECT_EQ(decodePng(readFrame("a", 0)).size, (Size{96, 54}));
    // The exception crosses from a system library into the program's own C++ runtime.
    EXPECT_EQ(runShell("echo 'version = = 1' >bad.toml; ./moved check bad.toml"), 2) << standardError;
}

TEST_F(ProgramTest, ScriptsPrintInstallHintForOutdatedToolchain) {
    ASSERT_EQ(
        runShell(
            R"(mkdir old; printf '#!/bin/sh\necho 12.2.0' >old/g++; printf '#!/bin/sh\necho cmake version 4.3.9' >old/cmake
                       chmod +x old/*)"),
        0);
    for (const auto& [script, version] :
         {std::pair(R"(CXX=old/g++ "$SOURCE/scripts/run")", "GCC: 12.2.0"),
          std::pair(R"(PATH="$PWD/old:$PATH" "$SOURCE/scripts/test")", "CMake: 4.3.9")}) {
        EXPECT_EQ(runShell(script), 1);
        EXPECT_THAT(standardError, testing::AllOf(testing::StartsWith("Orbitone needs GCC 16 and CMake 4.4"),
                                                  testing::HasSubstr(version),
                                                  testing::HasSubstr("conda-forge gcc=16 gxx=16 cmake=4.4")));
    }
}

TEST_F(ProgramTest, ListingsPrintNamesFirstOrJson) {
    ASSERT_EQ(
        runShell(
            "mkdir -p orbitone/presets; echo 'version = 1' >orbitone/presets/mine.toml; orbitone presets"),
        0);
    EXPECT_THAT(standardOutput, StartsWith("orbit "));
    EXPECT_THAT(standardOutput, HasSubstr("\nmine "));
    for (const char* script :
         {"orbitone presets --json | assert_json '.[0].factory and .[-1].name == \"mine\"'",
          "orbitone params --json | assert_json 'map(select(.name == \"render.exposure\"))[0].default == 1'",
          "[ $(orbitone params | wc -l) = $(orbitone params --json | jq length) ]",
          "orbitone params --markdown | grep render.exposure",
          "orbitone devices --json | assert_json '. == []'",
          "orbitone check mine orbti --json | assert_json 'map(.ok) == [true, false]'",
          "orbitone check mine orbit", "orbitone --version | grep '^orbitone [0-9]'",
          "orbitone render --help | grep -e --range"}) {
        EXPECT_EQ(runShell(script), 0) << script << '\n' << standardError;
    }
}

TEST_F(ProgramTest, BenchMeasuresRequestedFrameCount) {
    EXPECT_EQ(
        runShell("orbitone bench classic orbit --frames 7 --size 96x54 --particles 4k --renderer points |"
                 "assert_json '.frames == 7 and .renderer == \"points\" and .audio_peak > 0'"),
        0)
        << standardError;
}

TEST_F(ProgramTest, AnalyzeAcceptsAudioParameters) {
    WavWriter(directory / "tone.wav", {}).write(makeTone({}, 0.5));
    ASSERT_EQ(
        runShell(
            "orbitone analyze tone.wav --out a && orbitone analyze tone.wav --out b --set audio.gain=-20"),
        0);
    EXPECT_THAT(readFileContents(directory / "a/tone.csv"), StartsWith("time,"));
    EXPECT_NE(readFileContents(directory / "a/tone.csv"), readFileContents(directory / "b/tone.csv"));
    expectError("orbitone analyze tone.wav --out c --set render.exposure=2", 2, "audio.");
}

}  // namespace
}  // namespace orbitone
