#include <numeric>

#include "audio/io/wav_writer.hpp"
#include "core/format.hpp"
#include "support/program.hpp"

namespace orbitone {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Mean linear intensity, from 0 to 1.
double getMeanIntensity(std::string_view samples) {
    double sum = 0;
    for (const unsigned char sample : samples) sum += sample * sample;
    return sum / (255.0 * 255.0 * static_cast<double>(samples.size()));
}

double getMeanDifference(std::string_view left, std::string_view right) {
    EXPECT_EQ(left.size(), right.size());
    double sum = 0;
    for (std::size_t offset = 0; offset < std::min(left.size(), right.size()); ++offset)
        sum += std::abs(static_cast<unsigned char>(left[offset]) - static_cast<unsigned char>(right[offset]));
    return sum / static_cast<double>(left.size());
}

/// In scripts, `render_cloud` renders a test preset, and `render_take` replays the version 1 take.
class RenderTest : public ProgramTest {
protected:
    static constexpr std::size_t kFrameBytes = 96 * 54 * 3;

    RenderTest() {
        std::ofstream(directory / "cloud.toml") << R"(version = 1
            emit = { from = "ball", size = 0.7, life_min = 1, life_max = 2, outward = 0.4 }
            motion = { drag = 0.5, head_start = 2 }
            colour = { palette = "#ff4010 #ff4010" }
            post = { trails = 0.05, dither = 0 })";
    }

    static std::string addHelpers(const std::string& script) {
        return R"sh(render_cloud() { render_small cloud.toml "$@"; }
            render_take() { orbitone render --take "$SOURCE/tests/support/data/version1.take" "$@"; }
            )sh" +
               script;
    }

    /// Expects exit status 0, and returns the standard output.
    std::string runAndCapture(const std::string& script) {
        EXPECT_EQ(runShell(addHelpers(script)), 0) << script << '\n' << standardError;
        return standardOutput;
    }

    std::string decodeVideo(const std::string& input, const char* pixelFormat = "rgb24") {
        return runAndCapture(
            formatText("ffmpeg -v error {} -an -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int "
                       "-f rawvideo -pix_fmt {} -",
                       input, pixelFormat));
    }
    std::string decodeSequence(const std::string& subdirectory, const char* pixelFormat = "rgb24") {
        return decodeVideo(formatText("-i {}/frame_%06d.png", subdirectory), pixelFormat);
    }
    std::string probeStreams(const std::string& file) {
        return runAndCapture("ffprobe -v error -count_frames -show_streams -of compact " + file);
    }

    void expectSameFrames(const char* left, const char* right, int frameCount, int offset = 0) {
        for (int frameIndex = 0; frameIndex < frameCount; ++frameIndex)
            ASSERT_LE(getMaxDifference(readFrame(left, frameIndex), readFrame(right, frameIndex + offset)), 1)
                << frameIndex;
    }

    /// Starts a render of the test preset, and sends it `signal` once the shell `condition` is true.
    int interruptRender(const std::string& arguments, const std::string& condition, const char* signal) {
        return runShell(formatText(R"("$PROGRAM" render --size 96x54 --particles 4k cloud.toml {} & job=$!
            until {} || ! kill -0 $job; do sleep 0.02; done; kill -{} $job; wait $job)",
                                   arguments, condition, signal));
    }
};

TEST_F(RenderTest, VideosContainEveryFrameInBt709) {
    runAndCapture("render_cloud --duration 0.4 --fps 29.97 --size 96x52 --set post.bloom=1 --out plain");
    const std::string plain = decodeSequence("plain");
    for (const auto& [output, codec, audio] : {std::tuple{"./-a:b.MP4", "h264", "aac"},
                                               {"a.mov", "prores|codec_long_name", "pcm_s24le"},
                                               {"b.mov", "hap", "pcm_s24le"},
                                               {"new/a.webm", "vp9", "opus"}}) {
        SCOPED_TRACE(output);
        const bool isHap = std::string_view(codec) == "hap";
        runAndCapture(
            formatText("render_cloud --duration 0.4 --fps 29.97 --size 96x52 --set post.bloom=1 --out {} {}",
                       output, isHap ? "--codec HAP" : ""));
        EXPECT_THAT(probeStreams(formatText("file:{}", output)),
                    AllOf(HasSubstr(formatText("codec_name={}", codec)),
                          HasSubstr(formatText("codec_name={}", audio)), HasSubstr("r_frame_rate=30000/1001"),
                          HasSubstr("nb_read_frames=12|"),
                          HasSubstr(isHap ? "color_space=gbr" : "color_range=tv|color_space=bt709"),
                          HasSubstr("color_transfer=bt709|color_primaries=bt709")));
        // An incorrect colour matrix gives an error above 3 for this orange.
        EXPECT_LT(getMeanDifference(decodeVideo(formatText("-i file:{}", output)), plain), 2.6);
    }
}

// Renders ten minutes if ORBITONE_LONG_TESTS is set.
TEST_F(RenderTest, AudioAndVideoStayInSync) {
    constexpr int kRate = 8000;
    constexpr double kFps = 30000.0 / 1001;
    const int seconds = std::getenv("ORBITONE_LONG_TESTS") != nullptr ? 600 : 6;
    std::vector<float> samples(seconds * kRate);
    for (int click = 1; click < seconds; ++click)
        std::ranges::copy(makeTone({kRate, 1}, 0.03), &samples[click * kRate]);
    WavWriter(directory / "clicks.wav", {kRate, 1}).write(samples);
    for (const std::string file : {"a.mp4", "a.mov", "a.webm"}) {
        SCOPED_TRACE(file);
        runAndCapture(
            "render_cloud --size 16x16 --particles 500 --fps 29.97 --input clicks.wav --set post.trails=0 "
            "--set route1.from=level --set route1.to=render.exposure --set route1.amount=6 "
            "--set render.exposure=0.05 --out " +
            file);
        const std::string luminance = decodeVideo("-i " + file + " -vf scale=1:1:flags=area", "gray");
        ASSERT_EQ(luminance.size(), std::ceil(seconds * kFps));
        runAndCapture(formatText("ffmpeg -v error -y -i {} -ar {} decoded.wav", file, kRate));
        AudioFile decodedFile(directory / "decoded.wav");
        const std::vector<float> decodedSamples = readSeconds(decodedFile, seconds);

        const double lastClick = seconds - 1;
        const auto firstLoudSample =
            std::find_if(decodedSamples.begin() + (lastClick - 0.4) * kRate, decodedSamples.end(),
                         [](float sample) { return std::abs(sample) > 0.2; });
        EXPECT_NEAR(static_cast<double>(firstLoudSample - decodedSamples.begin()) / kRate, lastClick, 0.002);
        auto flashFrame = static_cast<std::size_t>((lastClick - 0.2) * kFps);
        while (flashFrame < luminance.size() &&
               std::uint8_t(luminance[flashFrame]) < std::uint8_t(luminance[flashFrame - 1]) + 10)
            ++flashFrame;
        EXPECT_NEAR(static_cast<double>(flashFrame), std::ceil(lastClick * kFps), 1);
    }
}

TEST_F(RenderTest, TransparentFrameOverBlackMatchesOpaqueAndHasNoDarkFringe) {
    runAndCapture(
        "render_case() { render_cloud --duration 0.05 --start 1 --particles 300 --size 96x52 \"$@\"; }; "
        "render_case --out solid && render_case "
        "--alpha "
        "--out clear && render_case --alpha --out a.mov && render_case --alpha --codec hap --out b.mov && "
        "render_case --alpha --out "
        "a.webm");
    const std::string opaque = decodeSequence("solid");
    const std::string transparent = decodeSequence("clear", "rgba");
    const auto sampleAt = [&](std::size_t index) { return static_cast<unsigned char>(transparent[index]); };
    int edgeCount = 0;
    for (std::size_t pixel = 1; pixel < transparent.size() / 4; ++pixel) {
        const int alpha = sampleAt(4 * pixel + 3);
        for (std::size_t channel = 0; channel < 3; ++channel)
            ASSERT_NEAR(sampleAt(4 * pixel + channel) * alpha / 255.0,
                        std::uint8_t(opaque[3 * pixel + channel]), 1);
        const bool isEdge = alpha == 0 && pixel % 96 != 0 && sampleAt(4 * pixel - 1) > 0;
        edgeCount += isEdge ? 1 : 0;
        ASSERT_TRUE((alpha == 0 && !isEdge) || sampleAt(4 * pixel) == 255) << pixel;
    }
    EXPECT_GT(edgeCount, 20);
    const std::string alphaPlane = decodeVideo("-i clear/frame_%06d.png -vf alphaextract", "gray");
    for (const std::string input : {"-i a.mov", "-i b.mov", "-c:v libvpx-vp9 -i a.webm"})
        EXPECT_LT(getMeanDifference(decodeVideo(input + " -vf format=rgba,alphaextract", "gray"), alphaPlane),
                  2)
            << input;
}

TEST_F(RenderTest, SixteenBitMatchesEightBitAndStreamsAreLossless) {
    for (const auto& [options, pixelFormat] : {std::pair{"", "rgb24"},
                                               {"--alpha", "rgba"},
                                               {"--depth 16", "rgb48be"},
                                               {"--depth 16 --alpha", "rgba64be"}}) {
        runAndCapture(
            formatText("render_cloud --duration 0.1 {0} --out {1} && render_cloud --duration 0.1 {0} --out - "
                       "| cat >{1}.nut",
                       options, pixelFormat));
        EXPECT_THAT(probeStreams(formatText("- <{}.nut", pixelFormat)),
                    HasSubstr(formatText("pix_fmt={}|", pixelFormat)));
        EXPECT_TRUE(decodeVideo(formatText("-i - <{}.nut", pixelFormat), pixelFormat) ==
                    decodeSequence(pixelFormat, pixelFormat))
            << pixelFormat;
    }
    EXPECT_LE(getMaxDifference(readFrame("rgb24", 5), readFrame("rgb48be", 5)), 1);
    const std::string samples16Bit = decodeSequence("rgb48be", "rgb48be");
    std::set<int> levels;
    for (std::size_t offset = 0; offset < samples16Bit.size(); offset += 2)
        levels.insert(samples16Bit[offset] * 256 + samples16Bit[offset + 1]);
    EXPECT_GT(levels.size(), 1000U);
    runAndCapture("ffmpeg -v error -i - -c:a pcm_s24le decoded.wav <rgb24.nut");
    EXPECT_THAT(readAllSamples(directory / "decoded.wav"),
                testing::Pointwise(testing::FloatNear(1e-6F), readAllSamples(directory / "rgb24/audio.wav")));
}

TEST_F(RenderTest, VideoWriteFailureIsReported) {
    const std::pair<const char*, const char*> cases[] = {
        {"PATH=/missing; render_cloud --out a.mp4", "need ffmpeg"},
        {"printf '#!/bin/sh\\necho Unknown encoder >&2; exit 1' >ffmpeg; chmod +x ffmpeg; PATH=.; "
         "render_cloud "
         "--out b.mp4",
         "ffmpeg failed: Unknown encoder"},
        {"printf '#!/bin/sh\\nkill -9 $$' >ffmpeg; PATH=.; render_cloud --out c.mp4", "ffmpeg was killed"},
        {"ulimit -f 40; render_cloud --duration 2 --out d.mov", "File too large"},
        {"render_cloud --out - >/dev/full", "No space left"},
        {"mkfifo pipe; head -c 9 pipe & render_cloud --out - >pipe", "its reader has closed it"}};
    for (const auto& [script, message] : cases) {
        EXPECT_EQ(runShell(addHelpers(script)), 1) << script;
        EXPECT_THAT(standardError, AllOf(HasSubstr(message), testing::Not(HasSubstr("wrote"))));
    }
    EXPECT_FALSE(std::filesystem::exists(directory / "a.mp4"));
    runAndCapture("PATH=/missing; render_cloud --duration 0.1 --out frames");
}

TEST_F(RenderTest, InvalidOptionsAreRejectedBeforeWriting) {
    runAndCapture("echo old >old.mp4; head -c 30 \"$SOURCE/tests/support/data/version1.take\" >cut.take");
    const std::pair<const char*, const char*> cases[] = {
        {"render_cloud --out a.mp4 --alpha", "has no alpha channel"},
        {"render_cloud --out a.mp4 --codec hap", ".mov"},
        {"render_cloud --out a.mov --codec dv", "--codec"},
        {"render_cloud --out old.mp4", "--overwrite"},
        {"render_cloud --out old.mp4 --resume", "cannot resume"},
        {"render_cloud --out - --resume", "cannot be resumed"},
        {"render_cloud --out a --depth 12", "--depth"},
        {"render_cloud --out a --start 0:31", "after the end"},
        {"render_cloud --out a --start 1:x", "--start"},
        {"render_cloud --out a --loop 2 --duration 1", "--duration"},
        {"render_cloud --out a --motion-blur 0", "--motion-blur"},
        {"render_cloud --out a --size 7680x4320 --supersample 4", "invalid output size 30720x17280"},
        {"render_small --out a --take cloud.toml", "not an Orbitone take"},
        {"render_small --out a --take cut.take", "truncated"},
        {"render_small --out a --take missing.take", "missing.take"},
        {"render_take --out a --loop 64", "too short"},
        {"render_take --out a --set render.exposur=2", "render.exposure"},
        {"render_take --out a --input demo", "--input"},
        {"orbitone --input none --take cut.take", "--overwrite"},
        {"orbitone --input none --record cut.mp4", "cut.take already exists"}};
    for (const auto& [script, message] : cases) expectError(addHelpers(script), 2, message);
    EXPECT_THAT(listFileNames(directory),
                testing::ElementsAre(".err", ".out", "cloud.toml", "cut.take", "old.mp4"));
}

TEST_F(RenderTest, StartOffsetMatchesFullRender) {
    runAndCapture(
        "render_cloud --duration 3,5 --fps 20 --out whole && render_cloud --start 0:03 --duration 0.5 --fps "
        "20 --out late");
    expectSameFrames("late", "whole", 10, 60);
    const std::vector<float> fullRender = readAllSamples(directory / "whole/audio.wav");
    EXPECT_TRUE(
        std::ranges::equal(readAllSamples(directory / "late/audio.wav"), std::span(fullRender).last(48000)));
}

TEST_F(RenderTest, GnuParallelExampleMatchesFullRender) {
    runAndCapture(R"(render_take --fps 20 --motion-blur 2 --out whole
        seq 0 15 59 | parallel -q "$PROGRAM" render --take "$SOURCE/tests/support/data/version1.take" --fps 20 \
            --motion-blur 2 --out parts --resume --range '{}:{= $_ += 15 =}'
        cmp whole/audio.wav parts/audio.wav)");
    EXPECT_EQ(listFileNames(directory / "parts"), listFileNames(directory / "whole"));
    expectSameFrames("parts", "whole", 60);
}

TEST_F(RenderTest, RangesMatchFullRenderWhileFlashLimiterIsActive) {
    runAndCapture(
        R"(render_case() { render_cloud --input none --duration 6 --fps 30 --set emit.size=2 --set post.trails=0 --set lfo1.rate=7.3 \
            --set route1.from=lfo1 --set route1.to=render.exposure --set route1.low=-1 --set route1.amount=12 \
            --set render.exposure=0.02 "$@"; }
        render_case --out whole && render_case --out parts --range 160: && render_case --out free --set safety.flash_limit=false --range 160:)");
    EXPECT_THAT(standardError,
                testing::ContainsRegex(R"(limiter changed [0-9]+ frame.*\(frame 16.\) to .*to parts)"));
    EXPECT_THAT(standardError.substr(standardError.find("to parts")), testing::Not(HasSubstr("limiter")));
    int limitedFrameCount = 0;
    for (int frameIndex = 160; frameIndex < 180; ++frameIndex) {
        EXPECT_LE(getMaxDifference(readFrame("parts", frameIndex), readFrame("whole", frameIndex)), 1)
            << frameIndex;
        limitedFrameCount +=
            getMaxDifference(readFrame("free", frameIndex), readFrame("whole", frameIndex)) > 50 ? 1 : 0;
    }
    EXPECT_GT(limitedFrameCount, 3);
}

TEST_F(RenderTest, ResumeRendersOnlyMissingFramesAndRejectsChangedSettings) {
    runAndCapture(
        R"(render_cloud --duration 4 --fps 20 --out whole && cp -r whole a && cd a && rm audio.wav frame_00007[1-9].png &&
        rm frame_000003.png && truncate -s 99 frame_000060.png && touch .orbitone-1-frame_000071.png.part)");
    for (const char* change :
         {"--seed 2", "--size 96x52", "--fps 10", "--set post.toe=0", "--input none", "--alpha"})
        expectError(addHelpers(formatText("render_cloud --duration 4 --fps 20 --out a --resume {}", change)),
                    2, "differ");
    runAndCapture("render_cloud --duration 4 --fps 20 --out a --resume && cmp a/audio.wav whole/audio.wav");
    EXPECT_THAT(standardError, HasSubstr("wrote 11 frames to a, and kept 69"));
    EXPECT_EQ(listFileNames(directory / "a"), listFileNames(directory / "whole"));
    expectSameFrames("a", "whole", 80);

    runAndCapture("render_cloud --duration 4 --fps 20 --out a --seed 2 --range :1 --overwrite");
    expectError(addHelpers("render_cloud --duration 4 --fps 20 --out a --resume"), 2, "several settings");
}

TEST_F(RenderTest, InterruptedVideoIsPlayableAndResumable) {
    EXPECT_EQ(interruptRender("--duration 999 --out stopped.mp4", "[ -s stopped.mp4 ]", "INT"), 130);
    const std::size_t frameCount = decodeVideo("-i stopped.mp4").size() / kFrameBytes;
    EXPECT_GT(frameCount, 0U);
    EXPECT_EQ(interruptRender("--duration 999 --out stopped.mp4 --resume", "[ -s .orbitone*part ]", "INT"),
              130);
    EXPECT_GT(decodeVideo("-i stopped.mp4").size() / kFrameBytes, 30U) << standardError;
    runAndCapture("render_cloud --duration 4 --fps 10 --out whole");
    const std::string fullRender = decodeSequence("whole");
    for (const std::string file : {"a.mp4", "a.mov", "a.webm"}) {
        SCOPED_TRACE(file);
        // A failing remux leaves the file fragmented, and truncating it simulates a crash.
        runAndCapture(formatText(
            R"sh(mkdir -p bin; printf '#!/bin/sh\ncase "$*" in *copy*) exit 1; esac; exec %s "$@"' \
            "$(command -v ffmpeg)" >bin/ffmpeg; chmod +x bin/ffmpeg
            (PATH=$PWD/bin:$PATH; render_cloud --duration 4 --fps 10 --out {0}) && truncate -s $(($(stat -c %s {0}) * 7 / 10)) {0})sh",
            file));
        EXPECT_GE(decodeVideo("-i " + file).size() / kFrameBytes, 15U);
        expectError(addHelpers("render_cloud --duration 4 --fps 10 --seed 2 --resume --out " + file), 2,
                    "seed=1");
        runAndCapture("render_cloud --duration 4 --fps 10 --resume --out " + file);
        EXPECT_THAT(standardError, HasSubstr(", and kept "));
        EXPECT_LT(getMeanDifference(decodeVideo("-i " + file), fullRender), 4);
        runAndCapture(
            formatText("ffprobe -v error -show_entries format=duration -of json {} | "
                       "assert_json '.format.duration | tonumber | . > 3.99 and . < 4.05'",
                       file));
        runAndCapture("render_cloud --duration 4 --fps 10 --resume --out " + file);
        EXPECT_THAT(standardError, HasSubstr("wrote 0 frames"));
    }
    runAndCapture("! ls -a | grep part$");
}

TEST_F(RenderTest, MotionBlurAndSupersamplingPreserveBrightness) {
    runAndCapture(
        R"(render_case() { render_cloud --start 1 --duration 0.1 --fps 4 --set post.trails=0 --set post.toe=0 "$@"; }
        render_case --out plain && render_case --motion-blur 8 --shutter 360 --out blurred && render_case --supersample 2 --out fine)");
    const std::string plain = decodeSequence("plain");
    const std::string blurred = decodeSequence("blurred");
    const auto getRoughness = [](std::string_view row) {
        return getMeanDifference(row.substr(3), row.substr(0, row.size() - 3));
    };
    EXPECT_NEAR(getMeanIntensity(blurred) / getMeanIntensity(plain), 1, 0.05);
    EXPECT_LT(getRoughness(blurred), 0.9 * getRoughness(plain));
    const std::string highResolution = decodeSequence("fine");

    EXPECT_EQ(highResolution.size(), kFrameBytes);
    EXPECT_NEAR(getMeanIntensity(highResolution) / getMeanIntensity(plain), 1, 0.05);
    EXPECT_GT(getMeanDifference(highResolution, plain), 0.2);
}

TEST_F(RenderTest, LoopHasRequestedLengthAndNoDiscontinuity) {
    runAndCapture("render_cloud --loop 2 --fps 16 --out a");
    const std::string allFrames = decodeSequence("a");
    constexpr std::size_t kFrameCount = 60;  // two bars at 128 BPM
    ASSERT_EQ(allFrames.size(), kFrameCount * kFrameBytes);
    const auto getFrame = [&](std::size_t frameIndex) {
        return std::string_view(allFrames).substr(frameIndex % kFrameCount * kFrameBytes, kFrameBytes);
    };
    const double typicalDifference = getMeanDifference(getFrame(58), getFrame(59));
    EXPECT_GT(getMeanDifference(getFrame(30), getFrame(59)), 1.5 * typicalDifference);
    for (std::size_t frameIndex = 0; frameIndex < kFrameCount; ++frameIndex) {
        EXPECT_LT(getMeanDifference(getFrame(frameIndex), getFrame(frameIndex + 1)), 1.15 * typicalDifference)
            << frameIndex;
        EXPECT_GT(getMeanIntensity(getFrame(frameIndex)), 0.93 * getMeanIntensity(getFrame(45)))
            << frameIndex;
    }
}

TEST_F(RenderTest, TakeLooksTheSameAtHigherResolutionAndParticleCount) {
    runAndCapture(
        "render_take --fps 2 --out default && render_take --fps 2 --size 320x180 --particles 64k --out fine "
        "&&"
        "render_take --fps 2 --set render.exposure=0.02 --out dim");
    const std::string defaultResolution = decodeVideo("-i default/frame_%06d.png -vf scale=16:9:flags=area");
    const std::string highResolution = decodeVideo("-i fine/frame_%06d.png -vf scale=16:9:flags=area");
    EXPECT_GT(getMeanIntensity(defaultResolution), 0.005);
    EXPECT_NEAR(std::sqrt(getMeanIntensity(highResolution) / getMeanIntensity(defaultResolution)), 1, 0.05);
    EXPECT_LT(getMeanDifference(defaultResolution, highResolution), 2);
    EXPECT_LT(getMeanIntensity(decodeSequence("dim")), 0.3 * getMeanIntensity(decodeSequence("default")));
}

TEST_F(RenderTest, TruncatedTakeReplaysUpToTruncation) {
    runAndCapture(
        R"sh(cp "$SOURCE/tests/support/data/version1.take" cut.take; truncate -s $(($(stat -c %s cut.take) / 2)) cut.take
        render_take --out whole && orbitone render --take cut.take --out cut)sh");
    EXPECT_THAT(standardError, HasSubstr("is truncated or corrupt"));
    const auto frameCount = static_cast<int>(listFileNames(directory / "cut").size()) - 2;
    EXPECT_GT(frameCount, 10);
    expectSameFrames("cut", "whole", frameCount - 1);
}

}  // namespace
}  // namespace orbitone
