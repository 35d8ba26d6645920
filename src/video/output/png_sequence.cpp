#include "video/output/png_sequence.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text_parsing.hpp"
#include "platform/atomic_file.hpp"
#include "platform/file.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFramePrefix = "frame_";
constexpr std::string_view kSettingsFileName = ".orbitone-settings";

std::string formatFrameName(std::int64_t frameIndex) {
    return formatText("{}{:06}.png", kFramePrefix, frameIndex);
}

std::optional<std::int64_t> parseFrameIndex(std::string_view name) {
    if (!name.starts_with(kFramePrefix)) return std::nullopt;
    const auto frameIndex =
        tryParseNumber<std::int64_t>(name.substr(kFramePrefix.size(), name.find('.') - kFramePrefix.size()));
    return frameIndex && name == formatFrameName(*frameIndex) ? frameIndex : std::nullopt;
}

/// Checks for the IEND chunk, since a power failure can leave a truncated file.
bool isCompletePng(const fs::path& path) {
    constexpr std::string_view kIendChunk = "IEND\xae\x42\x60\x82";
    std::error_code errorCode;
    const std::uintmax_t size = fs::file_size(path, errorCode);
    return !errorCode && size > kIendChunk.size() &&
           File::open(path).readAt(size - kIendChunk.size(), kIendChunk.size()) == kIendChunk;
}

}  // namespace

bool PngSequence::writesName(const fs::path& name) const {
    return name == kSettingsFileName || replacesFile(path_ / name);
}

void PngSequence::forEachReplacedFile(const std::function<void(const fs::path&)>& visit) const {
    std::error_code errorCode;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_, errorCode)) {
        if (replacesFile(entry.path())) visit(entry.path());
    }
}

PngSequence PngSequence::getPartial() const {
    std::string name = "orbitone-partial";
    if (range_ != FrameRange{}) name += formatText("-{}", range_.first);
    if (range_.end != FrameRange{}.end) name += formatText("-{}", range_.end);
    return PngSequence(path_ / name, range_);
}

void PngSequence::replaceWithPartial() const {
    const PngSequence partial = getPartial();
    prepare();
    if (const std::optional<std::string> settingsTag = partial.readSettingsTag())
        writeSettingsTag(*settingsTag);
    partial.forEachReplacedFile([this](const fs::path& file) {
        if (replacesFile(path_ / file.filename())) fs::rename(file, path_ / file.filename());
    });
    std::error_code errorCode;
    fs::remove(partial.path_ / kSettingsFileName, errorCode);
    fs::remove(partial.path_, errorCode);
}

void PngSequence::prepare() const { removeStaleFiles(true); }
void PngSequence::prepareToResume() const { removeStaleFiles(false); }

void PngSequence::removeStaleFiles(bool removesCompleteFrames) const try {
    fs::create_directories(path_);
    for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
        const bool isTemporary = isInRange(parseFrameIndex(PendingFile::getTargetName(entry.path())));
        if (isTemporary || (removesCompleteFrames && replacesFile(entry.path()))) fs::remove(entry.path());
    }
    if (removesCompleteFrames && range_ == FrameRange{}) fs::remove(path_ / kSettingsFileName);
} catch (const fs::filesystem_error& error) {
    throw Error("cannot write to {}: {}", path_.string(), error.code().message());
}

fs::path PngSequence::getFramePath(std::int64_t frameIndex) const {
    return path_ / formatFrameName(frameIndex);
}

bool PngSequence::writesAudio() const {
    std::error_code errorCode;
    return range_.first == 0 && !fs::equivalent(getAudioPath(), inputPath_, errorCode);
}

bool PngSequence::hasFrames() const {
    std::error_code errorCode;
    return std::ranges::any_of(fs::directory_iterator(path_, errorCode),
                               [](const fs::directory_entry& entry) {
                                   return parseFrameIndex(entry.path().filename().string()).has_value();
                               });
}

std::vector<FrameRange> PngSequence::findMissingRanges(FrameRange range) const {
    std::vector<FrameRange> ranges;
    for (std::int64_t frameIndex = range.first; frameIndex < range.end; ++frameIndex) {
        if (isCompletePng(getFramePath(frameIndex))) continue;
        if (ranges.empty() || ranges.back().end != frameIndex) ranges.push_back({frameIndex, frameIndex});
        ++ranges.back().end;
    }
    return ranges;
}

std::optional<std::string> PngSequence::readSettingsTag() const {
    std::error_code errorCode;
    if (!fs::is_regular_file(path_ / kSettingsFileName, errorCode)) return std::nullopt;
    constexpr std::size_t kMaxTagBytes = 4096;
    const std::string settingsTag = File::open(path_ / kSettingsFileName).readAt(0, kMaxTagBytes);
    return settingsTag.substr(0, settingsTag.find_first_of("\r\n"));
}

void PngSequence::writeSettingsTag(std::string_view settingsTag) const {
    // A concurrent render writes its tag before its first frame, so frames are checked before the tag.
    const bool isMixed = hasFrames() && readSettingsTag() != settingsTag;
    writeAtomically(path_ / kSettingsFileName, formatText("{}\n", isMixed ? kMixedSettingsTag : settingsTag));
}

bool PngSequence::isInRange(std::optional<std::int64_t> frameIndex) const {
    return frameIndex && *frameIndex >= range_.first && *frameIndex < range_.end;
}

bool PngSequence::replacesFile(const fs::path& file) const {
    return file == getAudioPath() ? writesAudio() : isInRange(parseFrameIndex(file.filename().string()));
}

}  // namespace orbitone
