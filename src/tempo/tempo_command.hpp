#pragma once

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The performer's corrections to the beat. `Automatic` undoes all of them.
enum class TempoCommand { Tap, Half, Double, NudgeEarlier, NudgeLater, SetDownbeat, Automatic };

}  // namespace orbitone
