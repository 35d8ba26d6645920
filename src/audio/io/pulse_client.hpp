#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "audio/io/audio_source.hpp"

namespace orbitone {

struct ServerSource {
    std::string name;
    std::string description;
    AudioFormat format;
    bool isMonitor = false;
};

/// The inputs of a PulseAudio or PipeWire server. Empty if no server answers.
struct ServerState {
    std::string serverName;
    std::vector<ServerSource> sources;
    std::string defaultSourceName;
    std::string defaultMonitorName;  // of the default sink
};

/// A connection to the sound server. Every call has a timeout, and callbacks run inside the calls. Not
/// thread-safe.
class PulseClient {
public:
    using BlockCallback = std::function<void(std::span<const float>)>;

    PulseClient();
    ~PulseClient();

    ServerState queryState();

    /// Records `sourceName` and no other source: the stream ends where the server would move it. With
    /// `followsDefaultSink`, it also ends when `sourceName` is no longer the default sink's monitor.
    void startRecording(const std::string& sourceName, AudioFormat format, bool followsDefaultSink,
                        BlockCallback onBlock);
    /// Delivers the blocks that arrive within `timeout`. Returns false once the stream has ended.
    bool pollRecording(Seconds timeout);

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace orbitone
