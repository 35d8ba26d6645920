#pragma once

namespace orbitone {

/// Connects to the JACK server, if one is running and none is monitored. Not thread-safe.
void monitorJackServer();

/// Whether the monitored server is still running. Thread-safe.
bool isJackAlive();

}  // namespace orbitone
