#include "video/output/png_sequence_sink.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "audio/io/audio_source_utils.hpp"
#include "audio/io/recording_audio_queue.hpp"
#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "platform/output_path.hpp"
#include "video/output/output_guard.hpp"
#include "video/output/png.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

/// Whether `name` has a three-character alphanumeric extension (.jpg, .mp3) or another well-known one.
/// `take.2`, `show.v02` and `my.show` do not.
bool hasFileExtension(const std::string& name) {
    static const std::set<std::string_view> kOtherExtensions{
        "3g2",  "7z",   "aiff", "apng", "avif", "divx", "dv",    "flac", "gifv", "gltf",   "gz",
        "h264", "h265", "heic", "heif", "hevc", "html", "jfif",  "jpeg", "json", "m2ts",   "m3u8",
        "md",   "midi", "mjpg", "mpeg", "opus", "ps",   "mjpeg", "qt",   "rgba", "prores", "take",
        "tiff", "toml", "ts",   "webm", "webp", "x264", "x265",  "xz",   "yaml"};
    if (!name.contains('.')) return false;
    const std::string extension = toLowerCase(name.substr(name.rfind('.') + 1));
    const auto countInRange = [&](char first, char last) {
        return std::ranges::count_if(extension,
                                     [=](char character) { return character >= first && character <= last; });
    };
    const auto letterCount = countInRange('a', 'z');
    return kOtherExtensions.contains(extension) ||
           (extension.size() == 3 && letterCount >= 2 && letterCount + countInRange('0', '9') == 3);
}

}  // namespace

std::unique_ptr<FrameSink> PngSequenceSink::tryCreate(const SinkTarget& target) {
    const fs::path path = target.path;
    std::error_code errorCode;
    const bool isNewDirectory =
        !path.empty() && !fs::exists(path, errorCode) && !hasFileExtension(path.filename().string());
    if (!isNewDirectory && !fs::is_directory(path, errorCode)) return nullptr;
    return std::make_unique<PngSequenceSink>(target);
}

PngSequenceSink::~PngSequenceSink() {
    if (liveAudio_ != nullptr) liveAudio_->close();  // ends `audioTask_`, whose destructor waits for it
}

fs::path PngSequenceSink::getTakePath() const { return target_.getPath() / "performance.take"; }

void PngSequenceSink::registerOutputPaths(OutputGuard& guard) const { guard.addSequence(target_); }

std::vector<FrameRange> PngSequenceSink::planResume(const RenderJob& job) {
    isResuming_ = true;
    resumesPartial_ = target_.getPartial().readSettingsTag() == job.settingsTag;
    const PngSequence sequence = resumesPartial_ ? target_.getPartial() : target_;
    if (sequence.hasFrames()) {
        const std::optional<std::string> storedTag = sequence.readSettingsTag();
        if (storedTag == PngSequence::kMixedSettingsTag)
            rejectResume("its frames were rendered with several settings");
        requireSameSettings(storedTag, job.settingsTag);
    } else if (sequence.readSettingsTag() != job.settingsTag && sequence.writesAudio()) {
        checkOutputPath(sequence.getAudioPath(), false);
    }
    return sequence.findMissingRanges(job.range);
}

void PngSequenceSink::startLive(Size /*size*/, FrameRate rate, RecordingAudioQueue& audio) {
    output_ = PngSequence(reservation_->begin());
    liveRate_ = rate;
    liveAudio_ = &audio;
    audioTask_ = std::async(std::launch::async, [this, &audio] {
        constexpr std::int64_t kBlockFrames = 16384;
        wavWriter_.emplace(output_.getAudioPath(), audio.getFormat());
        std::vector<float> block(audio.getFormat().toSampleCount(kBlockFrames));
        while (audio.waitForSamples()) wavWriter_->write(std::span(block).first(audio.read(block)));
    });
}

void PngSequenceSink::startRender(const RenderJob& job) {
    output_ = PngSequence(isResuming_ ? reservation_->resume(resumesPartial_) : reservation_->begin());
    output_.writeSettingsTag(job.settingsTag);
    if (!target_.writesAudio() || (isResuming_ && fs::exists(output_.getAudioPath()))) return;
    if (const std::unique_ptr<AudioSource> audio = job.openAudio(0))
        saveAudio(*audio, job.rate.getPresentationTime(job.clipFrameCount), output_.getAudioPath());
}

void PngSequenceSink::writeFrame(const QueuedFrame& frame) {
    const std::string png = encodePng(frame.image);
    for (std::int64_t frameIndex = frame.range.first; frameIndex < frame.range.end; ++frameIndex) {
        // Duplicates occur when the disk is too slow, so they are hard links, or copies on exFAT.
        std::error_code linkError;
        const bool isDuplicate = frameIndex > frame.range.first;
        if (isDuplicate)
            fs::create_hard_link(output_.getFramePath(frameIndex - 1), output_.getFramePath(frameIndex),
                                 linkError);
        if (!isDuplicate || linkError) writeAtomically(output_.getFramePath(frameIndex), png);
    }
    if (frame.isLast) liveFrameCount_ = frame.range.end;
    // Rethrows a failure of the audio thread. Each thread must use its own copy of a shared future.
    const std::shared_future<void> audioTask = audioTask_;
    if (audioTask.valid() && audioTask.wait_for(0s) == std::future_status::ready) audioTask.get();
}

void PngSequenceSink::finish() {
    if (!audioTask_.valid()) return;
    audioTask_.get();
    wavWriter_->resize(std::llround(liveRate_.getPresentationTime(liveFrameCount_).count() *
                                    wavWriter_->getFormat().sampleRate));
    wavWriter_.reset();
}

}  // namespace orbitone
