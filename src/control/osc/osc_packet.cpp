#include "control/osc/osc_packet.hpp"

#include <lo/lo.h>

#include <cmath>
#include <limits>
#include <memory>

#include "core/error.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

using namespace std::literals;

constexpr std::string_view kBundleTag = "#bundle\0"sv;
constexpr std::size_t kBundleHeaderBytes = 16;
constexpr std::size_t kAlignment = 4;
constexpr lo_timetag kImmediateTimeTag{0, 1};

float decodeFiniteNumber(lo_type type, lo_arg* argument) {
    const auto number = lo_hires_val(type, argument);
    if (!(std::abs(number) <= std::numeric_limits<float>::max()))
        throw InputError("numeric argument is not finite in single precision");
    return static_cast<float>(number);
}

OscMessage decodeMessage(std::string bytes) {
    const char* const address = lo_get_path(bytes.data(), static_cast<ssize_t>(bytes.size()));
    if (address == nullptr) throw InputError("message has no address");
    OscMessage decoded{address};
    const std::size_t typeTagOffset = (decoded.address.size() / kAlignment + 1) * kAlignment;
    if (typeTagOffset == bytes.size()) return decoded;  // older senders omit the type tag string
    // liblo reads a blob's size without a bounds check, and no address accepts a blob.
    if (std::string_view(bytes.c_str() + typeTagOffset).find_first_not_of(",ifdhsSTFNI") !=
        std::string_view::npos)
        throw InputError("unsupported argument type: expected a number, string or boolean");

    const std::unique_ptr<void, void (*)(lo_message)> message(
        lo_message_deserialise(bytes.data(), bytes.size(), nullptr), lo_message_free);
    if (!message) throw InputError("malformed message");
    lo_arg** argument = lo_message_get_argv(message.get());
    for (const char typeTag : std::string_view(lo_message_get_types(message.get()))) {
        const auto type = static_cast<lo_type>(typeTag);
        if (lo_is_string_type(type) != 0) decoded.arguments.emplace_back(reinterpret_cast<char*>(*argument));
        if (lo_is_numerical_type(type) != 0)
            decoded.arguments.emplace_back(decodeFiniteNumber(type, *argument));
        if (type == LO_TRUE || type == LO_FALSE)
            decoded.arguments.emplace_back(type == LO_TRUE ? 1.0F : 0.0F);
        ++argument;
    }
    return decoded;
}

// liblo parses bundles only in its own server, which cannot be bound to loopback only.
void decodePacket(std::string_view packet, int depth, std::vector<OscMessage>& messages) {
    if (packet.empty() || packet.size() % kAlignment != 0)
        throw InputError("packet size {} is not a positive multiple of 4", packet.size());
    if (!packet.starts_with(kBundleTag)) return messages.push_back(decodeMessage(std::string(packet)));
    if (depth == kMaxOscBundleDepth)
        throw InputError("bundles are nested more than {} deep", kMaxOscBundleDepth);
    if (packet.size() < kBundleHeaderBytes)
        throw InputError("bundle size {} is less than the header size {}", packet.size(), kBundleHeaderBytes);
    for (packet.remove_prefix(kBundleHeaderBytes); !packet.empty();) {
        std::size_t size = 0;
        for (const char byte : packet.substr(0, kAlignment))
            size = size << 8U | static_cast<unsigned char>(byte);
        if (size > packet.size() - kAlignment)
            throw InputError("bundle element size {} exceeds the remaining {} bytes", size,
                             packet.size() - kAlignment);
        decodePacket(packet.substr(kAlignment, size), depth + 1, messages);
        packet.remove_prefix(kAlignment + size);
    }
}

}  // namespace

std::vector<OscMessage> decodeOsc(std::string_view packet) {
    std::vector<OscMessage> messages;
    decodePacket(packet, 0, messages);
    return messages;
}

std::string encodeSignals(const Signals& signals) {
    const std::unique_ptr<void, void (*)(lo_bundle)> bundle(lo_bundle_new(kImmediateTimeTag),
                                                            lo_bundle_free_recursive);
    const auto addMessage = [&](std::string_view name, std::size_t first, std::size_t count) {
        lo_message message = lo_message_new();
        for (std::size_t index = first; index < first + count; ++index)
            lo_message_add_float(message, static_cast<float>(signals.values.at(index)));
        lo_bundle_add_message(bundle.get(), formatText("/orbitone/signal/{}", name).c_str(), message);
    };
    constexpr auto kFirstBand = static_cast<std::size_t>(Signal::FirstBand);
    for (std::size_t index = 0; index < kFirstBand; ++index)
        addMessage(getSignalName(static_cast<Signal>(index)), index, 1);
    addMessage("bands", kFirstBand, kBandCount);
    std::string packet(lo_bundle_length(bundle.get()), '\0');
    lo_bundle_serialise(bundle.get(), packet.data(), nullptr);
    return packet;
}

}  // namespace orbitone
