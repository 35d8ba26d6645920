#pragma once

#include <optional>

#include "platform/file.hpp"

// Finds the cases in which libsndfile would end early without reporting it.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The chunk that holds the samples of a WAV or AIFF file.
struct SampleChunk {
    std::uint64_t dataOffset = 0;
    /// The file ends before the declared size, which is not a streaming writer's placeholder.
    bool isTruncated = false;
    /// Samples continue past the declared size: the writer did not update the header.
    bool extendsToEndOfFile = false;
};

std::optional<SampleChunk> findSampleChunk(const File& file);

/// Whether the first and last pages of an Ogg file belong to different streams.
bool isChainedOgg(const File& file);

}  // namespace orbitone
