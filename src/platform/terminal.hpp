#pragma once

namespace orbitone {

/// Sends the log to standard error. On a terminal, each progress line overwrites the previous one. Unless
/// `showsLibraryOutput`, it discards everything else that is written there: ALSA, JACK, PortAudio, mpg123 and
/// Mesa all write to it, some unconditionally. Call it once, before starting any thread.
void installTerminalLogSink(bool showsLibraryOutput);

}  // namespace orbitone
