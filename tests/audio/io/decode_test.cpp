#include <gmock/gmock.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <random>

#include "audio/io/audio_source_utils.hpp"
#include "audio/io/wav_writer.hpp"
#include "core/log.hpp"
#include "platform/file.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

const fs::path kFixtures = ORBITONE_SOURCE_DIR "/tests/support/data";

/// The RMS of the difference between the common part of two signals, relative to the RMS of `expected`.
double computeRelativeError(std::span<const float> actual, std::span<const float> expected) {
    double errorEnergy = 0;
    double energy = 0;
    for (std::size_t index = 0; index < std::min(actual.size(), expected.size()); ++index) {
        errorEnergy += std::pow(actual[index] - expected[index], 2);
        energy += std::pow(expected[index], 2);
    }
    return std::sqrt(errorEnergy / energy);
}

int countZeroCrossings(std::span<const float> samples) {
    int count = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        count += (samples[index - 1] < 0) != (samples[index] < 0) ? 1 : 0;
    return count;
}

/// Each test runs in a scratch directory that holds `source.wav`, a sweep.
class Decoding : public TemporaryDirectoryTest {
protected:
    static constexpr AudioFormat kFormat{48000, 1};

    Decoding() {
        fs::current_path(directory);
        writeSweep(0.5);
    }
    ~Decoding() override {
        fs::current_path(directory.parent_path());
        setenv("PATH", searchPath_.c_str(), 1);
    }

    void writeSweep(double seconds) {
        source.resize(std::llround(seconds * kFormat.sampleRate));
        for (std::size_t index = 0; index < source.size(); ++index) {
            const double time = static_cast<double>(index) / kFormat.sampleRate;
            source[index] =
                static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * time * (2000 + 200 * time)));
        }
        WavWriter("source.wav", kFormat).write(source);
    }

    static void runFfmpeg(const std::string& arguments) {
        ASSERT_EQ(std::system(("ffmpeg -nostdin -v error -y " + arguments).c_str()), 0) << arguments;
    }

    /// Leaves only `script` on the PATH as ffmpeg, or no ffmpeg if `script` is empty.
    void replaceFfmpeg(const std::string& script = "") {
        setenv("PATH", directory.c_str(), 1);
        if (script.empty()) return;
        std::ofstream("ffmpeg") << "#!/bin/sh\nPATH='" << searchPath_ << "'\n" << script;
        fs::permissions("ffmpeg", fs::perms::owner_all);
    }

    static void overwriteBytes(const fs::path& path, std::size_t offset, const std::string& bytes) {
        std::fstream(path, std::ios::binary | std::ios::in | std::ios::out).seekp(offset) << bytes;
    }

    static void expectError(const fs::path& path, const std::string& text) {
        EXPECT_THAT([&] { readAllSamples(path); }, ThrowsMessage<InputError>(HasSubstr(text))) << path;
    }

    std::vector<float> source;

private:
    std::string searchPath_ = std::getenv("PATH");
};

// At 2 kHz, an offset of one sample is a relative error of 0.26.
TEST_F(Decoding, EveryContainerIsSampleAlignedWithTheWav) {
    runFfmpeg(
        "-i source.wav -f lavfi -i color=size=16x16:duration=0.5 -b:a 192k video.mp4 -b:a 192k video.webm "
        "-vn -b:a 192k a.m4a -vn -c:a alac alac.m4a -vn -b:a 192k a.mp3 -vn a.flac -vn -q:a 8 a.ogg "
        "-vn -b:a 192k a.opus -vn a.wv -vn -b:a 192k -use_editlist 1 -frag_duration 200000 "
        "-movflags +empty_moov+delay_moov fragmented.mp4");
    const auto expectAligned = [&](const char* name, std::size_t maxPadding = 0) {
        const std::vector<float> samples = readAllSamples(name);
        EXPECT_GE(samples.size(), source.size()) << name;
        EXPECT_LE(samples.size(), source.size() + maxPadding) << name;
        EXPECT_LT(computeRelativeError(samples, source), 0.1) << name;
    };
    for (const char* name :
         {"video.mp4", "video.webm", "a.m4a", "alac.m4a", "a.mp3", "a.flac", "a.ogg", "a.opus", "a.wv"})
        expectAligned(name);
    expectAligned("fragmented.mp4", 1024);
    replaceFfmpeg();
    for (const char* name : {"a.mp3", "a.flac", "a.ogg", "a.opus"}) expectAligned(name);
    EXPECT_THAT(getRecentLogLines(), testing::Not(Contains(HasSubstr("a.mp3"))));
}

TEST_F(Decoding, AVbrMp3WithNoXingHeaderPlaysToItsEnd) {
    const std::vector<float> withFfmpeg = readAllSamples(kFixtures / "vbr_no_xing.mp3");
    EXPECT_NEAR(static_cast<double>(withFfmpeg.size()) / 2 / 44100, 10, 0.1);
    replaceFfmpeg();
    const std::vector<float> withoutFfmpeg = readAllSamples(kFixtures / "vbr_no_xing.mp3");
    EXPECT_EQ(withoutFfmpeg.size(), withFfmpeg.size());
    EXPECT_LT(computeRelativeError(withoutFfmpeg, withFfmpeg), 0.001);
}

TEST_F(Decoding, DamageIsSkippedAndReported) {
    writeSweep(5);
    runFfmpeg("-i source.wav -b:a 192k a.mp3 a.flac -q:a 10 -page_duration 100000 a.ogg");
    std::string noise(4096, '\0');
    std::ranges::generate(noise, std::minstd_rand());
    for (const bool hasFfmpeg : {true, false}) {
        if (!hasFfmpeg) replaceFfmpeg();
        for (const std::string original : {"a.mp3", "a.flac", "a.ogg"}) {
            const std::string name = (hasFfmpeg ? "ffmpeg-" : "library-") + original;
            fs::copy_file(original, name);
            overwriteBytes(name, fs::file_size(name) / 3, noise);
            const std::vector<float> samples = readAllSamples(name);
            ASSERT_GT(samples.size(), 3U * kFormat.sampleRate) << name;
            const std::span<const float> tail = std::span(samples).last(12000).first(9600);
            EXPECT_NEAR(countZeroCrossings(tail),
                        countZeroCrossings(std::span(source).last(12000).first(9600)), 8)
                << name << " does not reach the end of the sweep";
            EXPECT_THAT(getRecentLogLines(), Contains(HasSubstr(name + ": it is damaged")).Times(1));
        }
    }
}

TEST_F(Decoding, ConcatenatedFilesPlayInFullOrAreReported) {
    writeSweep(1.5);
    runFfmpeg("-i source.wav a.mp3 a.ogg -serial_offset 1 b.ogg");
    std::ofstream("two.mp3") << readFileContents("a.mp3") << readFileContents("a.mp3");
    std::ofstream("two.ogg") << readFileContents("a.ogg") << readFileContents("b.ogg");
    for (const char* name : {"two.mp3", "two.ogg"})
        EXPECT_GE(readAllSamples(name).size(), 2 * source.size()) << name;
    replaceFfmpeg();
    EXPECT_GE(readAllSamples("two.mp3").size(), 2 * source.size());
    readAllSamples("two.ogg");
    EXPECT_THAT(getRecentLogLines(), Contains(HasSubstr("two.ogg: it holds several Ogg streams")));
}

TEST_F(Decoding, AWrongSizeInAWavOrAiffHeaderLosesNothing) {
    runFfmpeg("-i source.wav -c:a pcm_s24le whole.wav -c:a pcm_s24le -f wav - >piped.wav");
    runFfmpeg("-i source.wav -c:a pcm_s24be -f aiff - >piped.aiff");
    replaceFfmpeg();
    const std::string bytes = readFileContents("whole.wav");
    for (const auto& [name, size] :
         {std::pair{"zero.wav", std::string(4, '\0')}, {"stale.wav", {"\0\3\0\0", 4}}}) {
        std::ofstream(name) << bytes;
        overwriteBytes(name, 4, size);
        overwriteBytes(name, bytes.find("data") + 4, size);
    }
    std::ofstream("tagged.wav") << bytes << "ID3" << std::string(9000, 'x');
    for (const char* name : {"piped.wav", "piped.aiff", "zero.wav", "stale.wav", "tagged.wav"})
        EXPECT_TRUE(readAllSamples(name) == readAllSamples("source.wav")) << name;

    std::ofstream("cut.wav") << bytes.substr(0, bytes.size() - 2999);
    EXPECT_EQ(readAllSamples("cut.wav").size(), source.size() - 1000);
    EXPECT_THAT(getRecentLogLines(), Contains(HasSubstr(".wav: it is truncated")).Times(1));
}

TEST_F(Decoding, ChannelsKeepTheOrderOfTheWav) {
    writeSweep(1.1);  // libsndfile decodes shorter Ogg files even with ffmpeg
    runFfmpeg("-i source.wav -af 'pan=5.1|FC=c0' surround.ogg");
    std::vector<float> frame(64);
    frame.back() = 0.5F;
    WavWriter("wide.wav", {8000, 64}).write(frame);
    runFfmpeg("-i wide.wav -c:a copy wide.mka");
    EXPECT_EQ(readAllSamples("wide.mka"), frame);

    const std::vector<float> withFfmpeg = readAllSamples("surround.ogg");
    replaceFfmpeg();
    EXPECT_LT(computeRelativeError(readAllSamples("surround.ogg"), withFfmpeg), 0.001);
}

TEST_F(Decoding, AFileNameIsNeverAnOptionOrAProtocol) {
    for (const char* name : {"-x.m4a", "a:b.mp4", "http:a.m4a", "pipe:0", "-"}) {
        fs::copy_file(kFixtures / "aac.m4a", name);
        AudioFile file(name);
        EXPECT_DOUBLE_EQ(measureDuration(file).count(), 4) << name;
    }
}

TEST_F(Decoding, APlaylistOpensNoNetworkConnection) {
    const File listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "listener");
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t addressSize = sizeof address;
    ASSERT_EQ(bind(listener.getDescriptor(), reinterpret_cast<sockaddr*>(&address), addressSize), 0);
    ASSERT_EQ(listen(listener.getDescriptor(), 1), 0);
    getsockname(listener.getDescriptor(), reinterpret_cast<sockaddr*>(&address), &addressSize);
    std::ofstream("list.m3u8") << "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:"
                               << ntohs(address.sin_port) << "/a.ts\n#EXT-X-ENDLIST\n";
    expectError("list.m3u8", "whitelist");
    pollfd request{listener.getDescriptor(), POLLIN, 0};
    EXPECT_EQ(poll(&request, 1, 0), 0);
}

TEST_F(Decoding, AnErrorNamesItsCause) {
    runFfmpeg("-f lavfi -i color=size=16x16:duration=0.1 silent.mp4");
    expectError("silent.mp4", "silent.mp4: it has no audio stream");
    std::ofstream("text.m4a") << "These are not samples.";
    expectError("text.m4a", "not audio that ffmpeg can decode");
    replaceFfmpeg();
    expectError(kFixtures / "aac.m4a", "need ffmpeg, which is not installed");
    replaceFfmpeg(R"(ffmpeg "$@" | head -c 9000; kill -KILL $$)");
    expectError(kFixtures / "aac.m4a", "ffmpeg was killed");
}

TEST_F(Decoding, RewindRepeatsTheSamplesOfADeletedFile) {
    for (const double seconds : {4.5, 0.1}) {
        writeSweep(seconds);
        runFfmpeg("-i source.wav a.m4a");
        AudioFile file("a.m4a");
        fs::remove("a.m4a");
        readSeconds(file, 0.05);
        file.rewind();
        const std::vector<float> first = readSeconds(file, 9);
        EXPECT_EQ(first.size(), source.size());
        if (seconds < 1) replaceFfmpeg();  // a short loop does not restart ffmpeg
        file.rewind();
        EXPECT_TRUE(readSeconds(file, 9) == first);
    }
}

}  // namespace
}  // namespace orbitone
