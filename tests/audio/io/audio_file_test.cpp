#include "audio/io/audio_file.hpp"

#include <gmock/gmock.h>
#include <sndfile.h>

#include "audio/io/audio_input.hpp"
#include "audio/io/audio_source_utils.hpp"
#include "audio/io/wav_writer.hpp"
#include "core/error.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

using testing::FloatNear;
using testing::Pointwise;

class AudioFiles : public TemporaryDirectoryTest {
protected:
    std::filesystem::path encode(const char* name, int sndfileFormat, AudioFormat format, double seconds) {
        SF_INFO info{
            .samplerate = format.sampleRate, .channels = format.channelCount, .format = sndfileFormat};
        SNDFILE* file = sf_open((directory / name).c_str(), SFM_WRITE, &info);
        const std::vector<float> samples = makeTone(format, seconds);
        sf_write_float(file, samples.data(), static_cast<sf_count_t>(samples.size()));
        sf_close(file);
        return directory / name;
    }
};

TEST_F(AudioFiles, EveryFormatIsReadAndRewinds) {
    const AudioFormat format{44100, 2};
    for (const auto& [name, sndfileFormat] : {std::pair{"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                              {"a.aiff", SF_FORMAT_AIFF | SF_FORMAT_PCM_24},
                                              {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                              {"a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                              {"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}}) {
        AudioFile file(encode(name, sndfileFormat, format, 1));
        EXPECT_EQ(file.getFormat(), format) << name;
        EXPECT_NEAR(measureDuration(file).count(), 1, 0.06) << name;
        EXPECT_NEAR(computeRms(readSeconds(file, 0.5)), 0.5 / std::sqrt(2), 0.02) << name;
    }
}

TEST_F(AudioFiles, TruncatedFileHasItsDecodedDuration) {
    const auto path = encode("cut.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, {}, 4);
    std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
    AudioFile file(path);
    EXPECT_NEAR(measureDuration(file).count(), 2, 0.2);
    EXPECT_FALSE(readSeconds(file, 1).empty());
}

TEST_F(AudioFiles, UnplayableFilesAreRejected) {
    std::ofstream(directory / "words.wav") << "These are not samples.";
    for (const std::filesystem::path& path :
         {directory / "words.wav", directory / "missing.wav", directory,
          encode("empty.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, {}, 0),
          encode("slow.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, {100, 1}, 1)}) {
        EXPECT_THROW(parseAudioInput(path, MissingDevicePolicy::Wait), InputError) << path;
    }
}

TEST_F(AudioFiles, AWavPlaysWhileItIsStillOpen) {
    const std::vector<float> samples = makeTone({}, 0.1);
    WavWriter wav(directory / "open.wav", {});
    wav.write(samples);
    EXPECT_THAT(readAllSamples(directory / "open.wav"), Pointwise(FloatNear(1e-6F), samples));
    EXPECT_EQ(readFileContents(directory / "open.wav").substr(0, 4), "RIFF");
}

TEST_F(AudioFiles, AWavIsTruncatedPaddedAndClippedWithoutWrapping) {
    {
        WavWriter wav(directory / "a.wav", {8000, 1});
        wav.write(std::vector{2.0F, -2.0F, 0.25F, 0.25F});
        wav.resize(2);
        wav.write(std::vector{0.5F});
        wav.resize(5);
    }
    EXPECT_THAT(readAllSamples(directory / "a.wav"),
                Pointwise(FloatNear(1e-6F), std::vector{1.0F, -1.0F, 0.5F, 0.0F, 0.0F}));
}

}  // namespace
}  // namespace orbitone
