#include "audio/io/wav_writer.hpp"
#include "support/program.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;
using testing::Not;

/// In scripts, `render` and `bench` are minimal runs. `start_render` runs `render` as the background job
/// `$job`, and `wait_until` polls a condition while that job runs.
class OutputSafetyTest : public ProgramTest {
protected:
    OutputSafetyTest() { std::ofstream(directory / "mine.toml") << "version = 1\n"; }

    static std::string addHelpers(const std::string& script) {
        return R"sh(common_arguments='mine.toml --size 32x32 --particles 500'
            render() { orbitone render $common_arguments --fps 10 --duration 0.3 "$@"; }
            bench() { orbitone bench $common_arguments --frames 1 "$@"; }
            start_render() { "$PROGRAM" render $common_arguments --fps 10 "$@" 2>job.log & job=$!; }
            wait_until() { until "$@" 2>/dev/null; do kill -0 $job || exit 9; sleep 0.02; done; }
            )sh" +
               script;
    }

    void expectSuccess(const std::string& script) {
        EXPECT_EQ(runShell(addHelpers(script)), 0) << script << '\n' << standardError;
    }

    /// Each script must exit with status 2 and `message`, and modify no file.
    void expectRejected(const std::vector<std::string>& scripts, const std::string& message) {
        const std::string listFiles = R"(find . -mindepth 1 ! -name .out ! -name .err \
            \( -type d -print -o -printf '%p %i %s %T@\n' \) | sort)";
        runShell(listFiles);
        const std::string filesBefore = standardOutput;
        for (const std::string& script : scripts) expectError(addHelpers(script), 2, message);
        runShell(listFiles);
        EXPECT_EQ(standardOutput, filesBefore);
    }
};

TEST_F(OutputSafetyTest, NoInputIsReplacedEvenThroughALink) {
    WavWriter(directory / "song.wav", {}).write(makeTone({}, 0.1));
    std::ofstream(directory / "model.gltf") << R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "model.bin", "byteLength": 36}]})";
    const std::array<float, 9> triangle{0, 0, 0, 1, 0, 0, 0, 1, 0};
    std::ofstream(directory / "model.bin")
        .write(reinterpret_cast<const char*>(triangle.data()), sizeof triangle);
    expectSuccess(R"(cp "$SOURCE/tests/support/data/version1.take" a.take; ln -s mine.toml soft.mp4
        ln song.wav hard.take; cp song.wav song.kick; mkdir frames
        cp "$SOURCE/tests/support/data/logo_red.png" frames/frame_000099.png)");
    expectRejected(
        {"bench --stats mine.toml", "bench --overwrite --stats soft.mp4",
         "bench --overwrite --input song.wav --stats hard.take",
         "render_small --overwrite --take a.take --stats a.take --out new",
         "render --overwrite --out soft.mp4",
         "render --overwrite --set shape.image=frames/frame_000099.png --out frames",
         "render_small --overwrite --take a.take --set shape.image=frames/frame_000099.png --out frames",
         "orbitone --overwrite mine.toml --input none --take mine.toml",
         "orbitone --overwrite mine.toml --input none --stats mine.toml",
         "orbitone --overwrite --input song.wav --record hard.mp4",
         "orbitone analyze --overwrite song.kick --out ."},
        "would replace the input");
    EXPECT_EQ(runShell(addHelpers("bench --overwrite --set body.model=model.gltf --stats model.bin")), 2);
    EXPECT_THAT(standardError, HasSubstr("would replace the input"));
}

TEST_F(OutputSafetyTest, NoOutputReplacesAnother) {
    expectSuccess("ln -s a.mp4 dangling");
    expectRejected(
        {"render --out a.mp4 --stats ./a.mp4", "render --out a.mp4 --stats dangling",
         "render --out a --stats a", "render --out a/b --stats a", "render --out a --stats a/audio.wav",
         "render --out a --stats a/frame_000001.png", "render --out - --stats /dev/stdout",
         "orbitone --input none --record a.mp4 --take a.mp4",
         "orbitone --input none --record a.mp4 --stats a.take",
         "orbitone --input none --record a --take a/audio.wav", "orbitone --input none --take a --stats a"},
        "another output");
}

TEST_F(OutputSafetyTest, StatsReplaceOnlyEarlierStats) {
    expectSuccess(R"(echo '{"frames": 3}' >notes.json)");
    expectRejected({"bench --stats notes.json", "render --out a --stats notes.json",
                    "orbitone --input none --stats notes.json"},
                   "notes.json already exists; add --overwrite");
    expectSuccess(R"(ln -s notes.json link; bench --stats link --overwrite && [ -L link ] &&
        bench --stats notes.json --frames 2 && assert_json '.frames == 2' <notes.json)");
    const std::string stats = readFileContents(directory / "notes.json");
    EXPECT_EQ(runShell(addHelpers("render --stats notes.json --out - >/dev/full")), 1);
    EXPECT_EQ(readFileContents(directory / "notes.json"), stats);
    expectSuccess(R"(echo 7 >log; bench --stats /dev/stdout >>log && jq -es '.[0] == 7 and length == 2' log &&
        render --out b --stats /dev/stdout | assert_json '.frames == 3')");
}

TEST_F(OutputSafetyTest, AnalyzeReplacesOnlyItsEarlierResults) {
    WavWriter(directory / "song.wav", {}).write(makeTone({}, 0.5));
    expectSuccess(R"(mkdir table beats; printf 'time,label\n1.00000,2\n' >table/song.csv
        echo 0.50000 >beats/song.beats
        for directory in twice twice edited; do orbitone analyze song.wav --out $directory || exit; done
        echo '0.50000 chorus' >>edited/song.bars)");
    expectRejected({"orbitone analyze song.wav --out table", "orbitone analyze song.wav --out beats",
                    "orbitone analyze song.wav --out edited"},
                   "add --overwrite");
    expectSuccess("orbitone analyze song.wav --out table --overwrite && diff -r table twice");
}

TEST_F(OutputSafetyTest, SecondWriterIsRejectedAndCrashReleasesLock) {
    const std::pair<const char*, const char*> cases[] = {
        {"start_render --duration 9999 --out a.mp4; wait_until [ -e a.mp4 ]", "--out ./a.mp4"},
        {"start_render --duration 9999 --out a --range 2:; wait_until [ -e a/frame_000002.png ]; "
         "render --out a --range :2 || exit",
         "--out a --range 2:3"}};
    for (const auto& [firstWriter, arguments] : cases) {
        expectSuccess(formatText(R"(trap 'kill -KILL $job' EXIT; {0}; kill -STOP $job
            for flag in '' --overwrite --resume; do
                render {1} $flag 2>&1 | grep 'already being written' || exit
            done
            trap - EXIT; kill -KILL $job; wait $job; render {1} --overwrite)",
                                 firstWriter, arguments));
    }
}

TEST_F(OutputSafetyTest, FailedOverwriteKeepsTheOldOutput) {
    expectSuccess("render --out a.mp4 && render --out a && cp a.mp4 old.mp4 && cp -r a old");
    for (const char* script : {"PATH=/missing; render --out a.mp4 --overwrite",
                               "ulimit -f 4; render --out a.mp4 --overwrite --seed 2",
                               "ulimit -f 4; render --out a --overwrite --seed 2"}) {
        EXPECT_EQ(runShell(addHelpers(script)), 1) << script;
        expectSuccess("cmp a.mp4 old.mp4 && diff -r -x orbitone-partial a old");
    }
    expectSuccess(R"(chmod 600 a.mp4; ln -s a.mp4 link.mp4; render --out link.mp4 --overwrite --seed 2 &&
        [ -L link.mp4 ] && [ $(stat -c %a a.mp4) = 600 ] && ! cmp a.mp4 old.mp4 && ! ls | grep partial)");
}

TEST_F(OutputSafetyTest, ResumeCompletesAnOverwriteThatCrashed) {
    // The encoder gets only the first part of the stream, as if the render had crashed there.
    expectSuccess(R"sh(render --out a.mp4 && cp a.mp4 old.mp4 && mkdir bin &&
        printf '#!/bin/sh\nhead -c 90000 | "%s" "$@"; exit 1' "$(command -v ffmpeg)" >bin/ffmpeg &&
        chmod +x bin/ffmpeg && ! (PATH=$PWD/bin:$PATH; render --duration 4 --input none --out a.mp4 --overwrite))sh");
    EXPECT_THAT(standardError,
                HasSubstr("a.mp4 was not replaced; the incomplete output is a.orbitone-partial.mp4"));
    expectSuccess("cmp a.mp4 old.mp4 && render --duration 4 --input none --out a.mp4 --resume");
    EXPECT_THAT(standardError, HasSubstr("and kept 20"));
    expectSuccess(R"(ffprobe -v error -count_frames -show_streams -of json a.mp4 |
        assert_json '.streams[0].nb_read_frames == "40"' && ! ls | grep partial)");

    // The file size limit makes writing audio.wav fail.
    expectSuccess(R"(render --out a --duration 0.5 && render --out expected --seed 2 &&
        ! (ulimit -f 4; render --out a --seed 2 --overwrite) && render --out a --seed 2 --resume && diff -r a expected)");
}

TEST_F(OutputSafetyTest, SigintEndsRenderWithStoppedEncoder) {
    expectSuccess(
        R"(mkdir bin; printf '#!/bin/sh\ntouch frozen; kill -STOP $$' >bin/ffmpeg; chmod +x bin/ffmpeg
        PATH=$PWD/bin:$PATH; start_render --duration 9999 --out a.mp4; wait_until [ -e frozen ]; kill -INT $job
        ! wait $job && [ ! -e a.mp4 ])");
}

TEST_F(OutputSafetyTest, FileExtensionOrOptionIsRejectedAsDirectoryName) {
    std::vector<std::string> scripts{"orbitone --input none --record x.GIF"};
    for (const char* name :
         {"x.jpg", "X.JPEG", "a/x.Exr", "x.tiff", "x.mp3", "x.3gp", "x.ts", "%06d.png", ".mp4"})
        scripts.push_back(formatText("render --out {}", name));
    expectRejected(scripts, ".mp4, .mov or .webm");
    expectRejected({"render --out --overwrite", "render --out a --stats --verbose", "render --stats --out a",
                    "render --out a --set --resume", "render --out -h", "orbitone --take --fullscreen",
                    "orbitone analyze song.wav --out --overwrite", "orbitone doctor --input --json"},
                   "has no value: expected");
    expectRejected({"render --out= orbit"}, "expected --out=PATH");
    expectSuccess(R"(for name in take.2 my.show show.v02 x.jpg/ --dashes; do
        render --duration 0.1 --out=$name && [ -s ./$name/frame_000000.png ] || exit; done)");
}

TEST_F(OutputSafetyTest, ControlCharactersDoNotReachTheTerminal) {
    const std::string name = "e\x1b[2J\u009b\u202e\a\nforged";
    setenv("NAME", name.c_str(), 1);
    expectSuccess(
        R"(mkdir -p orbitone/presets; cp "$SOURCE/tests/support/data/macro_escape.toml" orbitone/presets
        cp mine.toml "orbitone/presets/$NAME.toml"; echo '"\u001b[31m" = 1' >"orbitone/presets/broken$NAME.toml")");
    for (const char* script :
         {"orbitone presets", "orbitone presets --json", R"(orbitone check "$NAME" "broken$NAME" "x$NAME")",
          R"(orbitone check --json "$NAME")", R"(orbitone doctor "x$NAME")", R"(orbitone "--$NAME")",
          R"(orbitone analyze "$NAME.wav" "2$NAME.wav" --out a)", R"(render --out "$NAME")",
          R"(orbitone bench "$NAME" --frames 1 --size 16x16 --particles 500)"}) {
        runShell(addHelpers(script));
        EXPECT_THAT(standardOutput + standardError, HasSubstr("forged")) << script;
        for (const char* control : {"\x1b", "\u009b", "\u202e", "\a", "\nforged"})
            EXPECT_THAT(standardOutput + standardError, Not(HasSubstr(control))) << script;
    }
    expectSuccess(
        R"sh(orbitone check "$(orbitone presets --json | jq -r '.[].name | select(test("^e.*forged"))')")sh");
}

}  // namespace
}  // namespace orbitone
