#include "audio/io/decode/ffmpeg_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/text.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

static_assert(std::endian::native == std::endian::little, "the AU stream is byte-swapped unconditionally");

/// An encoder pads the last packet, which has at most this many frames.
constexpr std::int64_t kMaxPaddingFrames = 4096;
constexpr int kFfmpegSignalExitStatus = 255;

/// The `file:` prefix keeps `path` a file name, and the whitelist keeps a playlist off the network.
std::vector<std::string> buildArguments(std::string_view prefix, const fs::path& path,
                                        std::string_view suffix) {
    std::vector<std::string> arguments = splitTokens(prefix);
    arguments.insert(arguments.end(),
                     {"-v", "error", "-protocol_whitelist", "file", "-i", "file:" + path.string()});
    arguments.append_range(splitTokens(suffix));
    return arguments;
}

/// AU is the simplest output format that states its own sample rate and channel count. `atrim` removes the
/// encoder delay of a fragmented MP4, whose edit list ffmpeg applies to the timestamps only. `asetpts` hides
/// the timestamp resets of a chained file from the muxer, which would report them as errors.
std::vector<std::string> buildDecodeArguments(const fs::path& path, bool isMp4) {
    std::vector<std::string> arguments =
        buildArguments(isMp4 ? "ffmpeg -nostdin -copyts" : "ffmpeg -nostdin", path,
                       "-vn -sn -dn -map_metadata -1 -c:a pcm_f32be -f au -af");
    arguments.insert(arguments.end(),
                     {formatText("{}asetpts=N/SR/TB", isMp4 ? "atrim=start=0," : ""), "pipe:1"});
    return arguments;
}

bool isMp4File(const fs::path& path) { return File::open(path).readAt(4, 4) == "ftyp"; }

/// The duration in an MP4's edit list, which ffmpeg 5 applies in whole packets only. Empty unless the file
/// has exactly one audio stream.
std::optional<double> probeDurationSeconds(const fs::path& path) try {
    ProcessReader probe(buildArguments(
        "ffprobe", path, "-select_streams a -show_entries stream=duration -of default=nokey=1:nw=1"));
    std::string text(64, '\0');
    text.resize(probe.read(std::as_writable_bytes(std::span(text))));
    if (text.ends_with('\n')) text.pop_back();
    return tryParseNumber<double>(text);
} catch (const ProgramNotFoundError&) {
    return std::nullopt;
}

/// The first error line, without its `[flac @ 0x55d0]` or `file:PATH:` prefix.
std::string getFirstError(const ProcessReader& process) {
    std::string line = process.getErrorText().substr(0, process.getErrorText().find('\n'));
    if (line.starts_with('[') && line.contains("] ")) line.erase(0, line.find("] ") + 2);
    if (line.starts_with("file:") && line.contains(": ")) line.erase(0, line.rfind(": ") + 2);
    return line.empty() ? formatText("exit status {}", process.getExitCode()) : toPrintable(line);
}

}  // namespace

FfmpegDecoder::FfmpegDecoder(const fs::path& path, std::int64_t minFrameCount)
    : missingFrameCount_(minFrameCount),
      isMp4_(isMp4File(path)),
      process_(buildDecodeArguments(path, isMp4_)) {
    const std::optional<double> seconds = isMp4_ ? probeDurationSeconds(path) : std::nullopt;
    readHeader();
    if (seconds > 0)
        samplesUntilDeclaredEnd_ = getFormat().toSampleCount(std::llround(*seconds * getFormat().sampleRate));
}

void FfmpegDecoder::readHeader() {
    std::array<std::uint32_t, 6> fields{};
    if (process_.read(std::as_writable_bytes(std::span(fields))) < sizeof fields) {
        if (process_.getErrorText().contains("does not contain any stream"))
            throw InputError("it has no audio stream");
        throw InputError("not audio that ffmpeg can decode ({})", getFirstError(process_));
    }
    for (std::uint32_t& field : fields) field = std::byteswap(field);
    constexpr std::uint32_t kMagic = 0x2e736e64;  // ".snd"
    const auto [magic, dataOffset, dataSize, encoding, sampleRate, channelCount] = fields;
    if (magic != kMagic || dataOffset < sizeof fields || channelCount == 0)
        throw Error("ffmpeg wrote an invalid AU header");
    std::vector<std::byte> annotation(dataOffset - sizeof fields);
    process_.read(annotation);
    setFormat({static_cast<int>(sampleRate), static_cast<int>(channelCount)});
}

std::size_t FfmpegDecoder::read(std::span<float> interleaved) {
    std::size_t count = 0;
    if (samplesUntilDeclaredEnd_) {
        count = readSamples(interleaved.first(std::min(interleaved.size(), *samplesUntilDeclaredEnd_)));
        *samplesUntilDeclaredEnd_ -= count;
        if (samplesUntilDeclaredEnd_ == 0U) discardEndPadding();
    }
    const std::size_t bufferedCount = std::min(lookahead_.size(), interleaved.size() - count);
    std::ranges::copy(std::span(lookahead_).first(bufferedCount), interleaved.subspan(count).begin());
    lookahead_.erase(lookahead_.begin(), lookahead_.begin() + static_cast<std::ptrdiff_t>(bufferedCount));
    count += bufferedCount;
    return count + readSamples(interleaved.subspan(count));
}

// If more than one packet follows the declared end, the declared duration is wrong and nothing is discarded.
void FfmpegDecoder::discardEndPadding() {
    samplesUntilDeclaredEnd_.reset();
    lookahead_.resize(getFormat().toSampleCount(kMaxPaddingFrames));
    if (readSamples(lookahead_) < lookahead_.size()) lookahead_.clear();
}

std::size_t FfmpegDecoder::readSamples(std::span<float> interleaved) {
    const std::size_t byteCount = process_.read(std::as_writable_bytes(interleaved));
    const std::size_t count = getFormat().toSampleCount(getFormat().toFrameCount(byteCount / sizeof(float)));
    for (float& sample : interleaved.first(count))
        sample = std::bit_cast<float>(std::byteswap(std::bit_cast<std::uint32_t>(sample)));
    if (process_.getExitCode() == kFfmpegSignalExitStatus) throw Error("ffmpeg was stopped by a signal");
    missingFrameCount_ -= getFormat().toFrameCount(count);
    if (!getWarning().empty()) return count;
    constexpr std::string_view kWarning = "it is damaged, and what cannot be decoded is skipped";
    if (process_.getExitCode() != 0 || process_.getErrorText().contains('\n')) {
        setWarning(formatText("{} ({})", kWarning, getFirstError(process_)));
    } else if (count < interleaved.size() && missingFrameCount_ > 0) {
        setWarning(formatText("{} ({} frames)", kWarning, missingFrameCount_));
    }
    return count;
}

}  // namespace orbitone
