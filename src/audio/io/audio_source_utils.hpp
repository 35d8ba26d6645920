#pragma once

#include <filesystem>

#include "audio/io/audio_source.hpp"

// Each function reads `source` from its start and then rewinds it.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The decoded duration of a finite source.
Seconds measureDuration(AudioSource& source);

/// Writes a WAV file of exactly `duration`, padded with silence if `source` is shorter.
void saveAudio(AudioSource& source, Seconds duration, const std::filesystem::path& path,
               bool stopsOnInterrupt = true);

}  // namespace orbitone
