#include "audio/io/decode/audio_decoder.hpp"

#include "audio/io/decode/ffmpeg_decoder.hpp"
#include "audio/io/decode/mp3_decoder.hpp"
#include "audio/io/decode/sndfile_decoder.hpp"
#include "platform/process.hpp"

namespace orbitone {

std::unique_ptr<AudioDecoder> openAudioDecoder(const std::filesystem::path& path) {
    auto sndfile = std::make_unique<SndfileDecoder>(path);
    if (sndfile->isOpen() && sndfile->isPreferred()) return sndfile;
    try {
        return std::make_unique<FfmpegDecoder>(path, sndfile->getFlacFrameCount());
    } catch (const ProgramNotFoundError&) {
        if (!sndfile->isOpen()) {
            throw InputError(
                "not audio in WAV, AIFF, FLAC, Ogg or MP3 form; other formats need ffmpeg, which is not "
                "installed");
        }
    } catch (const Error&) {
        if (!sndfile->isOpen()) throw;
    }
    if (sndfile->isMp3()) return std::make_unique<Mp3Decoder>(path);
    return sndfile;
}

}  // namespace orbitone
