#include "video/output/video_file_sink.hpp"

#include "audio/io/audio_source_utils.hpp"
#include "audio/io/recording_audio_queue.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/output_path.hpp"
#include "video/output/ffmpeg_command.hpp"
#include "video/output/output_guard.hpp"
#include "video/output/video_probe.hpp"

namespace orbitone {

namespace fs = std::filesystem;

std::unique_ptr<FrameSink> VideoFileSink::tryCreate(const SinkTarget& target) {
    std::error_code errorCode;
    const std::string extension = fs::is_directory(target.path, errorCode)
                                      ? ""
                                      : toLowerCase(fs::path(target.path).extension().string());
    const Codec* codec = findCodec(extension, target.codec);
    if (codec == nullptr) return nullptr;
    if (target.pixelFormat.hasAlpha && codec->alphaPixelFormat.empty())
        throw InputError("{} has no alpha channel: --transparent requires .mov, .webm or a PNG sequence",
                         extension);
    return std::make_unique<VideoFileSink>(target.path, *codec, target.pixelFormat);
}

fs::path VideoFileSink::getTakePath() const { return fs::path(path_).replace_extension(".take"); }

void VideoFileSink::registerOutputPaths(OutputGuard& guard) const { guard.addStagedFile(path_); }

std::vector<FrameRange> VideoFileSink::planResume(const RenderJob& job) {
    isResuming_ = true;
    const std::string settingsTag = formatSettingsTag(job);
    std::optional<PartialVideoInfo> videoInfo = probeVideo(getPartialPath(path_));
    resumesPartial_ = videoInfo && videoInfo->settingsTag == settingsTag;
    if (!resumesPartial_) videoInfo = probeVideo(path_);
    if (!videoInfo) return {job.range};
    requireSameSettings(videoInfo->settingsTag, settingsTag);
    const bool isComplete = videoInfo->frameCount == job.range.getCount() && !videoInfo->isCorrupt;
    retainedFrameCount_ = isComplete ? videoInfo->frameCount : videoInfo->intactFrameCount;
    if (isComplete) return {};
    return {{job.range.first + retainedFrameCount_, job.range.end}};
}

void VideoFileSink::startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) {
    isLive_ = true;
    writePath_ = reservation_->begin();
    startEncoder({size, getPixelFormat(), rate, &audio});
}

void VideoFileSink::startRender(const RenderJob& job) {
    writePath_ = isResuming_ ? reservation_->resume(resumesPartial_) : reservation_->begin();
    if (retainedFrameCount_ == job.range.getCount()) return;
    renderRate_ = job.rate;
    settingsTag_ = formatSettingsTag(job);
    renderAudio_ = job.openAudio(job.range.first);
    if (retainedFrameCount_ == 0)
        return startEncoder({job.size, getPixelFormat(), job.rate, renderAudio_.get(), job.range.first});
    newFramesFile_.emplace(resolvePath(writePath_));
    encoder_.emplace(
        codec_, newFramesFile_->getTemporaryPath(),
        VideoStreamInfo{job.size, getPixelFormat(), job.rate, nullptr, job.range.first + retainedFrameCount_},
        false, "");
}

// An offline render has no timeout until it is interrupted.
void VideoFileSink::beginShutdown() {
    if (isLive_) encoder_->startTimeout();
}

void VideoFileSink::finish() {
    if (!encoder_ || encoder_->getFrameCount() == 0) return;
    encoder_->finish();
    if (newFramesFile_) return appendNewFrames();
    if (codec_.getContainer() != "webm" && fs::is_regular_file(writePath_)) remuxFragments();
}

std::string VideoFileSink::formatSettingsTag(const RenderJob& job) const {
    return formatText("{} codec={} range={}:{}", job.settingsTag, codec_.name, job.range.first,
                      job.range.end);
}

void VideoFileSink::startEncoder(const VideoStreamInfo& streamInfo) {
    encoder_.emplace(codec_, writePath_, streamInfo, isLive_, settingsTag_);
    File::create(writePath_);  // fails early; ffmpeg opens the file only at the first frame
}

void VideoFileSink::remuxFragments() const try {
    const fs::path target = resolvePath(writePath_);
    PendingFile remuxedFile(target);
    WatchedProcess remuxer = FfmpegCommand()
                                 .addInput(target)
                                 .addOptions("-copyts -c copy")
                                 .addOutput(codec_, remuxedFile.getTemporaryPath(), false)
                                 .start();
    if (isLive_) remuxer.startTimeout();
    remuxer.expectSuccess();
    std::error_code errorCode;
    fs::permissions(remuxedFile.getTemporaryPath(), fs::status(target).permissions(), errorCode);
    remuxedFile.commit();
} catch (const Error& error) {
    logMessage("{} is complete but remains fragmented, which some editors do not support: {}",
               writePath_.string(), error.what());
}

// The audio is re-encoded in full, because a splice would click.
void VideoFileSink::appendNewFrames() const {
    const fs::path target = resolvePath(writePath_);
    const PendingFile retainedFile(target);
    FfmpegCommand()
        .addInput(target)
        .addOptions(formatText("-an -c copy -frames:v {}", retainedFrameCount_))
        .addOutput(codec_, retainedFile.getTemporaryPath(), false)
        .start()
        .wait();

    const PendingFile concatList(target);
    File::create(concatList.getTemporaryPath())
        .write(formatText("file {}\nduration {:.6f}\nfile {}\n",
                          retainedFile.getTemporaryPath().filename().string(),
                          renderRate_.getPresentationTime(retainedFrameCount_).count(),
                          newFramesFile_->getTemporaryPath().filename().string()));
    FfmpegCommand concatCommand;
    concatCommand.addOptions("-f concat -safe 0 -auto_convert 0").addInput(concatList.getTemporaryPath());
    const PendingFile audioFile(target);
    if (renderAudio_) {
        saveAudio(*renderAudio_,
                  renderRate_.getPresentationTime(retainedFrameCount_ + encoder_->getFrameCount()),
                  audioFile.getTemporaryPath(), false);
        concatCommand.addInput(audioFile.getTemporaryPath());
    }
    PendingFile concatenatedFile(target);
    concatCommand.addOptions("-c:v copy")
        .addOptions(renderAudio_ ? codec_.audioOptions : "")
        .addComment(settingsTag_)
        .addOutput(codec_, concatenatedFile.getTemporaryPath(), false)
        .start()
        .expectSuccess();
    concatenatedFile.commit();
}

}  // namespace orbitone
