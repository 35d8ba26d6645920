#include "video/output/stream_sink.hpp"

#include "audio/io/recording_audio_queue.hpp"
#include "video/output/output_guard.hpp"

namespace orbitone {

std::unique_ptr<FrameSink> StreamSink::tryCreate(const SinkTarget& target) {
    if (target.path != "-") return nullptr;
    if (File::isStandardOutputTerminal())
        throw InputError(
            "'-' writes video to standard output, which is a terminal; pipe it, as in '| mpv -'");
    return std::make_unique<StreamSink>(target.pixelFormat);
}

void StreamSink::registerOutputPaths(OutputGuard& guard) const { guard.addFile(getStandardOutputPath()); }

void StreamSink::startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) {
    isLive_ = true;
    openStream({size, getPixelFormat(), rate, &audio});
}

void StreamSink::startRender(const RenderJob& job) {
    renderAudio_ = job.openAudio(job.range.first);
    openStream({job.size, getPixelFormat(), job.rate, renderAudio_.get(), job.range.first});
}

void StreamSink::beginShutdown() {
    if (isLive_) output_->startDrainTimeout();
}

void StreamSink::openStream(const VideoStreamInfo& streamInfo) {
    output_.emplace(File::openStandardOutput());
    stream_.emplace(streamInfo, [this](std::string_view bytes) { output_->write(bytes); });
}

}  // namespace orbitone
