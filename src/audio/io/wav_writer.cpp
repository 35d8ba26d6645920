#include "audio/io/wav_writer.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cerrno>
#include <vector>

#include "core/error.hpp"

namespace orbitone {

WavWriter::WavWriter(const std::filesystem::path& path, AudioFormat format)
    : directory_(path.parent_path()), format_(format), file_(nullptr, sf_close) {
    SF_INFO info{.samplerate = format.sampleRate,
                 .channels = format.channelCount,
                 .format = SF_FORMAT_RF64 | SF_FORMAT_PCM_24};
    file_.reset(sf_open(path.c_str(), SFM_WRITE, &info));
    if (!file_) throwWriteError();
    for (const int option : {SFC_RF64_AUTO_DOWNGRADE, SFC_SET_UPDATE_HEADER_AUTO, SFC_SET_CLIPPING}) {
        sf_command(file_.get(), option, nullptr, SF_TRUE);
    }
}

void WavWriter::write(std::span<const float> interleaved) {
    const std::int64_t frameCount = format_.toFrameCount(interleaved.size());
    if (sf_writef_float(file_.get(), interleaved.data(), frameCount) != frameCount) throwWriteError();
    frameCount_ += frameCount;
}

void WavWriter::resize(std::int64_t frameCount) {
    constexpr std::int64_t kBlockFrames = 16384;
    while (frameCount_ < frameCount)
        write(std::vector<float>(format_.toSampleCount(std::min(frameCount - frameCount_, kBlockFrames))));
    if (frameCount_ == frameCount) return;
    sf_count_t length = frameCount;
    if (sf_command(file_.get(), SFC_FILE_TRUNCATE, &length, sizeof length) != 0) throwWriteError();
    frameCount_ = frameCount;
}

void WavWriter::throwWriteError() const {
    throw Error("cannot write the audio in {}: {}", directory_.string(),
                std::generic_category().message(errno));
}

}  // namespace orbitone
