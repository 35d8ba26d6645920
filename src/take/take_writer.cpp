#include "take/take_writer.hpp"

#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr Seconds kBatchInterval = 0.5s;
constexpr std::size_t kMaxJobCount = 2048;  // the strips of the largest snapshot, and minutes of batches

}  // namespace

TakeWriter::TakeWriter(std::shared_ptr<TakeSession> take, TakeHeader header)
    : take_(std::move(take)),
      lastSubmitTime_(take_->start.wallTime),
      jobs_(kMaxJobCount),
      worker_([this] { runJobs(); }) {
    submit([this, header = std::move(header)] {
        take_->file.write(encoder_.encodeHeader(header) + TakeEncoder::encodeStart(take_->start));
    });
}

void TakeWriter::addStep(TakeStep step) {
    const Seconds wallTime = steps_.emplace_back(std::move(step)).wallTime;
    if (wallTime - lastSubmitTime_ < kBatchInterval) return;
    lastSubmitTime_ = wallTime;
    submitSteps();
}

void TakeWriter::addStrip(SnapshotStrip strip) {
    submit([this, strip = std::move(strip)] { take_->file.write(TakeEncoder::encodeStrip(strip)); });
}

void TakeWriter::stop(Seconds wallTime) {
    submitSteps();
    submit([this, wallTime] { endTime_ = wallTime; });
}

void TakeWriter::fail(std::string_view reason) {
    if (!take_->hasFailed.exchange(true)) logMessage("take stopped: {}", reason);
    jobs_.close();
}

void TakeWriter::submit(Job job) {
    if (!jobs_.tryPush(std::move(job)))
        fail(formatText("writes to {} have stalled for minutes", take_->file.getName()));
}

void TakeWriter::submitSteps() {
    submit([this, steps = std::exchange(steps_, {})] {
        std::vector<float> block(take_->audioQueue.getFormat().toSampleCount(kMaxAudioChunkFrames));
        while (const std::size_t count = take_->audioQueue.read(block))
            take_->file.write(encoder_.encodeAudio(std::span(block).first(count)));
        take_->file.write(encoder_.encodeSteps(steps));
        take_->file.sync();
    });
}

void TakeWriter::runJobs() {
    try {
        while (std::optional<Job> job = jobs_.pop()) (*job)();
        if (endTime_) {
            take_->file.write(TakeEncoder::encodeEnd(*endTime_));
            take_->file.sync();
            logMessage("saved the take {} ({})", take_->file.getName(),
                       formatDuration(*endTime_ - take_->start.wallTime));
        }
    } catch (const std::exception& error) {
        fail(error.what());
    }
    isFinished_ = true;
}

}  // namespace orbitone
