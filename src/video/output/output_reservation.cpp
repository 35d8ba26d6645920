#include "video/output/output_reservation.hpp"

#include "core/log.hpp"
#include "platform/file_status.hpp"
#include "platform/output_path.hpp"

namespace orbitone {

namespace fs = std::filesystem;

OutputReservation::OutputReservation(const fs::path& file, bool overwrite)
    : path_(file), partialPath_(getPartialPath(file)) {
    checkOutputPath(file, true);
    std::error_code errorCode;
    if (!fs::is_other(file, errorCode)) lock_.emplace(file);
    checkOutputPath(file, overwrite);
    isStaged_ = fs::is_regular_file(file, errorCode);
}

OutputReservation::OutputReservation(const PngSequence& sequence, bool overwrite)
    : path_(sequence.getPath()),
      partialPath_(sequence.getPartial().getPath()),
      sequence_(sequence),
      lock_(std::in_place, sequence.getPath(), sequence.getRange()) {
    sequence.forEachReplacedFile([&](const fs::path& file) {
        checkOutputPath(file, overwrite);
        isStaged_ = true;
    });
}

OutputReservation::~OutputReservation() {
    if (state_ != State::Writing || !lock_) return;
    std::error_code errorCode;
    if (fs::is_empty(getWritePath(), errorCode)) {
        if (isStaged_ || !sequence_) fs::remove(resolvePath(getWritePath()), errorCode);
    } else if (isStaged_ && !errorCode) {
        logMessage("{} was not replaced; the incomplete output is {}", path_.string(), partialPath_.string());
    }
}

const fs::path& OutputReservation::begin() {
    if (sequence_) {
        (isStaged_ ? sequence_->getPartial() : *sequence_).prepare();
    } else if (isStaged_) {
        requireWritable(path_);
        std::error_code errorCode;
        fs::remove(partialPath_, errorCode);
        File::createNew(partialPath_);
        fs::permissions(partialPath_, fs::status(path_, errorCode).permissions(), errorCode);  // FAT has none
    } else if (lock_) {
        File::createNew(resolvePath(path_));  // also excludes a writer on another machine
    }
    state_ = State::Writing;
    return getWritePath();
}

const fs::path& OutputReservation::resume(bool isStaged) {
    isStaged_ = isStaged;
    state_ = State::Writing;
    if (sequence_) (isStaged_ ? sequence_->getPartial() : *sequence_).prepareToResume();
    return getWritePath();
}

void OutputReservation::commit() try {
    if (isStaged_ && sequence_) {
        sequence_->replaceWithPartial();
    } else if (isStaged_) {
        File::open(partialPath_).sync();
        fs::rename(partialPath_, resolvePath(path_));
    }
    state_ = State::Committed;
    if (isStaged_) logMessage("replaced {}", path_.string());
} catch (const fs::filesystem_error& error) {
    throw Error("cannot replace {}: {}", path_.string(), error.code().message());
}

const fs::path& OutputReservation::getWritePath() const { return isStaged_ ? partialPath_ : path_; }

}  // namespace orbitone
