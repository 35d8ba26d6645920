#include <gmock/gmock.h>
#include <unistd.h>

#include "platform/file.hpp"
#include "support/files.hpp"
#include "video/output/live_recording.hpp"
#include "video/output/png_sequence.hpp"
#include "video/output/sink_registry.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

class LiveRecordingTest : public TemporaryDirectoryTest {
protected:
    [[nodiscard]] PngSequence getSequence() const { return PngSequence(directory); }

    LiveRecording startRecording(FrameRate rate, AudioFormat format = {}) {
        std::unique_ptr<FrameSink> sink = createFrameSink({.path = directory});
        sink->reserve(false);
        return {std::move(sink), {{1, 1}, rate, format}};
    }

    static void addGreyFrame(LiveRecording& recording, std::int64_t frame, std::uint8_t greyLevel) {
        const std::array<std::uint8_t, 4> rgba{greyLevel, greyLevel, greyLevel, 255};
        recording.addFrame(frame, {{1, 1}, rgba.data()});
    }

    [[nodiscard]] std::vector<int> readGreyLevels() const {
        std::vector<int> greyLevels;
        while (std::filesystem::exists(getSequence().getFramePath(std::ssize(greyLevels)))) {
            greyLevels.push_back(
                decodePng(readFileContents(getSequence().getFramePath(std::ssize(greyLevels))))
                    .samples.at(0));
        }
        return greyLevels;
    }
};

TEST_F(LiveRecordingTest, LateFrameRepeatsPreviousFrame) {
    LiveRecording recording = startRecording({10});
    addGreyFrame(recording, recording.assignFrameIndex(0s).value(), 1);
    EXPECT_FALSE(recording.assignFrameIndex(0.05s));
    addGreyFrame(recording, recording.assignFrameIndex(0.1s).value(), 2);
    addGreyFrame(recording, recording.assignFrameIndex(0.4s).value(), 3);
    const RecordingSummary summary = recording.finish(0.6s);
    EXPECT_THAT(readGreyLevels(), ElementsAre(1, 2, 2, 2, 3, 3));
    EXPECT_EQ(summary.frameCount, 6);
    EXPECT_EQ(summary.repeatedFrameCount, 3);
}

// The output is an unread pipe whose buffer is smaller than one frame.
TEST_F(LiveRecordingTest, DroppedFramesDoNotShiftTimestamps) {
    constexpr Size kSize{640, 640};
    std::array<int, 2> pipeEnds{};
    ASSERT_EQ(pipe(pipeEnds.data()), 0);
    const File reader(pipeEnds[0], "the pipe");
    const File savedOutput(dup(STDOUT_FILENO), "standard output");
    std::fflush(stdout);
    dup2(File(pipeEnds[1], "the pipe").getDescriptor(), STDOUT_FILENO);
    std::optional<LiveRecording> recording(std::in_place, createFrameSink({.path = "-"}),
                                           RecordingFormat{kSize, {10}});
    dup2(savedOutput.getDescriptor(), STDOUT_FILENO);
    const auto addFrame = [&](std::uint8_t frame) {
        recording->addFrame(frame, {kSize, std::vector<std::uint8_t>(kSize.getArea() * 4, frame).data()});
    };
    for (std::uint8_t frame = 0; frame < 8; ++frame) addFrame(frame);

    std::jthread drainer([&] {
        std::ofstream file(directory / "stream.nut", std::ios::binary);
        std::array<char, 65536> block{};
        for (ssize_t count = 0; (count = read(reader.getDescriptor(), block.data(), block.size())) > 0;)
            file.write(block.data(), count);
    });
    for (int attempt = 0; attempt < 3000 && recording->getRepeatedFrameCount() == 0;
         ++attempt, sleepFor(10ms))
        addFrame(8);
    const RecordingSummary summary = recording->finish(1s);
    recording.reset();
    drainer.join();
    EXPECT_EQ(summary.frameCount, 10);
    EXPECT_EQ(summary.repeatedFrameCount, 6);
    setenv("SCRATCH", directory.c_str(), 1);
    ASSERT_EQ(
        std::system(R"(cd "$SCRATCH" && ffmpeg -v error -i stream.nut -vf fps=10,crop=1:1,extractplanes=r \
                             -f rawvideo grey_levels)"),
        0);
    EXPECT_THAT(readFileContents(directory / "grey_levels"), ElementsAre(0, 1, 2, 2, 2, 2, 2, 2, 8, 8));
}

TEST_F(LiveRecordingTest, AudioKeepsTimestampsAfterGapAndFormatChange) {
    const AudioFormat format{8000, 1};
    LiveRecording recording = startRecording({10}, format);
    addGreyFrame(recording, 0, 1);
    recording.addAudio(std::vector<float>(8000, 0.25F), format, 1s);
    recording.addAudio(std::vector<float>(32000, 0.5F), {16000, 2}, 3s);
    recording.finish(4s);
    const std::vector<float> samples = readAllSamples(getSequence().getAudioPath());
    ASSERT_EQ(samples.size(), 32000U);
    for (const auto& [offset, level] :
         {std::pair{7900, 0.25}, {8100, 0}, {15900, 0}, {16100, 0.5}, {23900, 0.5}, {24100, 0}}) {
        EXPECT_NEAR(samples[offset], level, 0.01) << offset;
    }
}

TEST_F(LiveRecordingTest, AudioFileErrorPropagatesToCaller) {
    std::unique_ptr<FrameSink> sink = createFrameSink({.path = directory, .range = {.first = 1}});
    sink->reserve(false);
    std::filesystem::create_directory(
        getSequence().getAudioPath());  // outside the range, so it is not removed
    LiveRecording recording(std::move(sink), {{1, 1}, {10}});
    addGreyFrame(recording, 0, 1);
    EXPECT_THROW(recording.finish(1s), Error);
}

}  // namespace
}  // namespace orbitone
