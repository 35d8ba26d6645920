#include "audio/io/pulse_client.hpp"

#include <pulse/pulseaudio.h>

#include <map>
#include <utility>

#include "core/stopwatch.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr Seconds kReplyTimeout = 2s;
constexpr pa_usec_t kBlockMicroseconds = 10'000;

std::string copyString(const char* text) { return text != nullptr ? text : ""; }

}  // namespace

struct PulseClient::Connection {
    std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop{pa_mainloop_new(), pa_mainloop_free};
    std::unique_ptr<pa_context, void (*)(pa_context*)> context{
        pa_context_new(pa_mainloop_get_api(loop.get()), "Orbitone"), pa_context_unref};
    std::unique_ptr<pa_stream, void (*)(pa_stream*)> stream{nullptr, pa_stream_unref};

    ServerState state;
    std::string defaultSinkName;
    std::map<std::string, pa_channel_map> channelMaps;

    std::string sourceName;
    bool followsDefaultSink = false;
    BlockCallback onBlock;
    bool hasServerChanged = false;
    bool hasEnded = false;

    void iterate(Seconds timeout) const {
        if (pa_mainloop_prepare(loop.get(), static_cast<int>(timeout / 1us)) >= 0 &&
            pa_mainloop_poll(loop.get()) >= 0)
            pa_mainloop_dispatch(loop.get());
    }

    /// Returns false on a timeout or a lost connection.
    bool waitUntil(const std::function<bool()>& isDone) const {
        for (const Stopwatch stopwatch; !isDone(); iterate(50ms)) {
            if (!PA_CONTEXT_IS_GOOD(pa_context_get_state(context.get())) ||
                stopwatch.getElapsed() > kReplyTimeout)
                return false;
        }
        return true;
    }

    /// `operation` is null if the request could not be sent.
    bool waitForOperation(pa_operation* operation) const {
        if (operation == nullptr) return false;
        waitUntil([&] { return pa_operation_get_state(operation) != PA_OPERATION_RUNNING; });
        const bool isDone = pa_operation_get_state(operation) == PA_OPERATION_DONE;
        if (!isDone) pa_operation_cancel(operation);
        pa_operation_unref(operation);
        return isDone;
    }

    static void handleServerInfo(pa_context* /*context*/, const pa_server_info* info, void* connection) {
        if (info == nullptr) return;
        Connection& self = *static_cast<Connection*>(connection);
        self.state.serverName =
            copyString(info->server_name).contains("PipeWire") ? "PipeWire" : "PulseAudio";
        self.state.defaultSourceName = copyString(info->default_source_name);
        self.defaultSinkName = copyString(info->default_sink_name);
    }

    static void handleSourceInfo(pa_context* /*context*/, const pa_source_info* info, int /*isLast*/,
                                 void* connection) {
        if (info == nullptr || pa_sample_spec_valid(&info->sample_spec) == 0) return;
        Connection& self = *static_cast<Connection*>(connection);
        const bool isMonitor = info->monitor_of_sink != PA_INVALID_INDEX;
        self.state.sources.push_back({info->name,
                                      toPrintable(copyString(info->description)),
                                      {static_cast<int>(info->sample_spec.rate), info->sample_spec.channels},
                                      isMonitor});
        self.channelMaps[info->name] = info->channel_map;
        if (isMonitor && copyString(info->monitor_of_sink_name) == self.defaultSinkName)
            self.state.defaultMonitorName = info->name;
    }

    static void handleReadable(pa_stream* stream, std::size_t /*byteCount*/, void* connection) {
        Connection& self = *static_cast<Connection*>(connection);
        // PipeWire may link a stream to a source other than the requested one.
        if (copyString(pa_stream_get_device_name(stream)) != self.sourceName) self.hasEnded = true;
        const void* data = nullptr;
        std::size_t byteCount = 0;
        while (!self.hasEnded && pa_stream_peek(stream, &data, &byteCount) == 0 && byteCount > 0) {
            if (data != nullptr) self.onBlock({static_cast<const float*>(data), byteCount / sizeof(float)});
            pa_stream_drop(stream);
        }
    }

    static void handleEvent(pa_context* /*context*/, pa_subscription_event_type_t /*type*/,
                            std::uint32_t /*index*/, void* connection) {
        static_cast<Connection*>(connection)->hasServerChanged = true;
    }
};

PulseClient::PulseClient() : connection_(std::make_unique<Connection>()) {
    pa_context* const context = connection_->context.get();
    pa_context_connect(context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
    connection_->waitUntil([&] { return pa_context_get_state(context) == PA_CONTEXT_READY; });
}

PulseClient::~PulseClient() { pa_context_disconnect(connection_->context.get()); }

ServerState PulseClient::queryState() {
    Connection& connection = *connection_;
    pa_context* const context = connection.context.get();
    connection.state = {};
    connection.channelMaps.clear();
    const bool isComplete = connection.waitForOperation(pa_context_get_server_info(
                                context, Connection::handleServerInfo, &connection)) &&
                            connection.waitForOperation(pa_context_get_source_info_list(
                                context, Connection::handleSourceInfo, &connection));
    return isComplete ? connection.state : ServerState();
}

void PulseClient::startRecording(const std::string& sourceName, AudioFormat format, bool followsDefaultSink,
                                 BlockCallback onBlock) {
    Connection& connection = *connection_;
    pa_context* const context = connection.context.get();
    connection.sourceName = sourceName;
    connection.followsDefaultSink = followsDefaultSink;
    connection.onBlock = std::move(onBlock);
    pa_context_set_subscribe_callback(context, Connection::handleEvent, &connection);
    connection.waitForOperation(pa_context_subscribe(
        context,
        static_cast<pa_subscription_mask_t>(PA_SUBSCRIPTION_MASK_SERVER | PA_SUBSCRIPTION_MASK_SOURCE),
        nullptr, nullptr));
    queryState();
    const auto channelMap = connection.channelMaps.find(sourceName);
    if (channelMap == connection.channelMaps.end()) return;

    // With the source's own channel map, the server neither mixes nor reorders channels.
    const pa_sample_spec spec{PA_SAMPLE_FLOAT32NE, static_cast<std::uint32_t>(format.sampleRate),
                              static_cast<std::uint8_t>(format.channelCount)};
    connection.stream.reset(pa_stream_new(context, "Input", &spec, &channelMap->second));
    if (!connection.stream) return;
    pa_stream_set_read_callback(connection.stream.get(), Connection::handleReadable, &connection);
    constexpr auto kServerDefault = static_cast<std::uint32_t>(-1);
    const pa_buffer_attr buffer{
        .maxlength = kServerDefault,
        .fragsize = static_cast<std::uint32_t>(pa_usec_to_bytes(kBlockMicroseconds, &spec))};
    pa_stream_connect_record(connection.stream.get(), sourceName.c_str(), &buffer,
                             static_cast<pa_stream_flags_t>(PA_STREAM_DONT_MOVE | PA_STREAM_ADJUST_LATENCY));
}

bool PulseClient::pollRecording(Seconds timeout) {
    Connection& connection = *connection_;
    if (!connection.stream) return false;
    connection.iterate(timeout);
    if (std::exchange(connection.hasServerChanged, false)) {
        const ServerState state = queryState();
        if (!connection.channelMaps.contains(connection.sourceName) ||
            (connection.followsDefaultSink && state.defaultMonitorName != connection.sourceName))
            connection.hasEnded = true;
    }
    return !connection.hasEnded && PA_STREAM_IS_GOOD(pa_stream_get_state(connection.stream.get()));
}

}  // namespace orbitone
