#pragma once

#include <lo/lo.h>

#include "control/osc/osc_addresses.hpp"

namespace orbitone {

template <typename... Values>
std::string encodeMessage(const char* address, const char* types = "", Values... values) {
    lo_message message = lo_message_new();
    lo_message_add_internal(message, "", 0, types, values..., LO_ARGS_END);
    std::string bytes(lo_message_length(message, address), '\0');
    lo_message_serialise(message, address, bytes.data(), nullptr);
    lo_message_free(message);
    return bytes;
}

inline std::string encodeBundle(const std::vector<std::string>& elements) {
    using namespace std::string_literals;
    std::string bytes = "#bundle\0\0\0\0\0\0\0\0\1"s;
    for (const std::string& element : elements)
        bytes += "\0\0"s + char(element.size() >> 8U) + char(element.size()) + element;
    return bytes;
}

inline std::vector<Command> parseCommands(const std::string& bytes) {
    std::vector<Command> commands;
    for (const OscMessage& message : decodeOsc(bytes)) {
        if (const auto command = parseOscCommand(message)) commands.push_back(*command);
    }
    return commands;
}

}  // namespace orbitone
