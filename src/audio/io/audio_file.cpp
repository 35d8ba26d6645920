#include "audio/io/audio_file.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/file_status.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr int kMinSampleRate = 8000;
constexpr int kMaxSampleRate = 384000;
constexpr int kMaxChannelCount = 64;
constexpr int kMaxCacheSeconds = 4;

/// A render opens its input several times.
void logWarningOnce(const std::string& message) {
    static std::mutex mutex;
    static std::set<std::string> loggedMessages;
    const std::scoped_lock lock(mutex);
    if (loggedMessages.insert(message).second) logLine(message);
}

/// Runs `action`, and puts the name of `file` in the message of any error.
template <typename Action>
auto runWithFileContext(const File& file, Action action) try {
    return action();
} catch (const InterruptedError&) {
    throw;
} catch (const Error& error) {
    throw InputError("cannot read {}: {}", toPrintable(file.getName()), error.what());
}

}  // namespace

AudioFile::AudioFile(const fs::path& path)
    : file_(File::open(path)),
      absolutePath_(fs::absolute(path)),
      decoder_(runWithFileContext(file_, [this] { return openDecoder(); })),
      format_(decoder_->getFormat()) {
    if (format_.sampleRate < kMinSampleRate || format_.sampleRate > kMaxSampleRate ||
        format_.channelCount > kMaxChannelCount) {
        throw InputError("{} has {} channels at {} Hz; the limits are {} channels and {} to {} Hz",
                         toPrintable(file_.getName()), format_.channelCount, format_.sampleRate,
                         kMaxChannelCount, kMinSampleRate, kMaxSampleRate);
    }
}

// The name is preferred while it is valid, because decoders use its extension and its directory.
std::unique_ptr<AudioDecoder> AudioFile::openDecoder() const {
    const fs::path descriptorPath = getDescriptorPath(file_);
    std::error_code error;
    const bool isMoved =
        fs::exists(descriptorPath, error) && !fs::equivalent(absolutePath_, descriptorPath, error);
    return openAudioDecoder(isMoved ? descriptorPath : absolutePath_);
}

std::size_t AudioFile::read(std::span<float> interleaved) {
    if (cacheState_ == CacheState::Complete) {
        const std::size_t count = std::min(interleaved.size(), cache_.size() - cacheIndex_);
        std::ranges::copy(std::span(cache_).subspan(cacheIndex_, count), interleaved.begin());
        cacheIndex_ += count;
        return count;
    }
    const std::size_t count = runWithFileContext(file_, [&] { return decode(interleaved); });
    if (cache_.size() + count > format_.toSampleCount(kMaxCacheSeconds * format_.sampleRate)) {
        cacheState_ = CacheState::Overflowed;
        cache_ = std::vector<float>();
    }
    if (cacheState_ == CacheState::Filling) {
        cache_.append_range(interleaved.first(count));
        cacheIndex_ = cache_.size();
        if (count < interleaved.size()) cacheState_ = CacheState::Complete;
    }
    return count;
}

std::size_t AudioFile::decode(std::span<float> interleaved) {
    if (!decoder_) decoder_ = openDecoder();
    if (decoder_->getFormat() != format_)
        throw Error("its sample rate or channel count changed during playback");
    const std::span<float> samples = interleaved.first(decoder_->read(interleaved));
    for (float& sample : samples) sample = std::isfinite(sample) ? sample : 0;  // protects the speakers
    if (!hasWarned_ && !decoder_->getWarning().empty()) {
        hasWarned_ = true;
        logWarningOnce(formatText("{}: {}", toPrintable(file_.getName()), decoder_->getWarning()));
    }
    return samples.size();
}

void AudioFile::rewind() {
    decoder_.reset();
    cacheIndex_ = 0;
    if (cacheState_ != CacheState::Complete) cache_.clear();
}

}  // namespace orbitone
