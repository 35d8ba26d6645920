#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/frame_range.hpp"

namespace orbitone {

/// A range of numbered PNG files in a directory, with their audio.wav and settings tag. Immutable, so
/// thread-safe; OutputReservation excludes concurrent writers.
class PngSequence {
public:
    static constexpr std::string_view kMixedSettingsTag = "mixed";

    /// Does not access the disk. If `inputPath` is the directory's audio.wav, that file is never replaced.
    explicit PngSequence(std::filesystem::path directory, FrameRange range = {},
                         std::filesystem::path inputPath = {})
        : path_(std::move(directory)), range_(range), inputPath_(std::move(inputPath)) {}

    /// Whether writing the range creates or replaces a file called `name`.
    [[nodiscard]] bool writesName(const std::filesystem::path& name) const;
    /// Visits the existing frames and audio that writing the range would replace.
    void forEachReplacedFile(const std::function<void(const std::filesystem::path&)>& visit) const;

    /// The subdirectory in which a replacement for the range is staged.
    [[nodiscard]] PngSequence getPartial() const;
    /// Replaces the range with the contents of getPartial(), and removes that directory.
    void replaceWithPartial() const;

    /// Creates the directory and deletes the files to be replaced, so that no old frame outlasts a shorter
    /// run.
    void prepare() const;
    /// Creates the directory and deletes only the temporary files that a crash left in the range.
    void prepareToResume() const;

    [[nodiscard]] const std::filesystem::path& getPath() const { return path_; }
    [[nodiscard]] FrameRange getRange() const { return range_; }
    [[nodiscard]] std::filesystem::path getFramePath(std::int64_t frameIndex) const;
    [[nodiscard]] std::filesystem::path getAudioPath() const { return path_ / "audio.wav"; }

    /// True if the range includes frame 0 and audio.wav is not the input.
    [[nodiscard]] bool writesAudio() const;

    /// Whether the directory contains any frame, inside or outside the range.
    [[nodiscard]] bool hasFrames() const;
    /// The subranges of `range` whose frames are missing or truncated.
    [[nodiscard]] std::vector<FrameRange> findMissingRanges(FrameRange range) const;

    /// The render settings of the existing frames, which `--resume` compares.
    [[nodiscard]] std::optional<std::string> readSettingsTag() const;
    /// Call it before writing the range. Stores kMixedSettingsTag if the existing frames have another tag.
    void writeSettingsTag(std::string_view settingsTag) const;

private:
    [[nodiscard]] bool replacesFile(const std::filesystem::path& file) const;
    [[nodiscard]] bool isInRange(std::optional<std::int64_t> frameIndex) const;
    void removeStaleFiles(bool removesCompleteFrames) const;

    std::filesystem::path path_;
    FrameRange range_;
    std::filesystem::path inputPath_;
};

}  // namespace orbitone
