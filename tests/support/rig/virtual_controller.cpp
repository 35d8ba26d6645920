// virtual_controller [OSC_PORT]: a MIDI controller, and an OSC sender on loopback, that reads one command per
// line from standard input:
//
//     plug | unplug               opens or closes the MIDI port; needs with-virtual-midi
//     midi B0 10 7F               sends a MIDI message, given in hexadecimal
//     osc /address 0.5 text       sends an OSC message
//     bundle /a 1 + /b text       sends an OSC bundle of the messages separated by +
//     clock BPM SECONDS           sends MIDI clock pulses
//     flood SECONDS               sends 10,000 MIDI and OSC messages a second each, half malformed
//
// It echoes each line after executing it.
#include <RtMidi.h>
#include <lo/lo.h>

#include <iostream>
#include <iterator>
#include <optional>
#include <random>
#include <ranges>
#include <span>
#include <sstream>

#include "core/stopwatch.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

class VirtualController {
public:
    explicit VirtualController(const char* oscPort)
        : oscAddress_(oscPort != nullptr ? lo_address_new("127.0.0.1", oscPort) : nullptr) {}

    void executeCommand(std::istringstream tokens) {
        std::string command;
        tokens >> command;
        if (command == "plug")
            midiOutput_.emplace(RtMidi::UNIX_JACK, "virtual").openVirtualPort("controller");
        if (command == "unplug") midiOutput_.reset();
        if (command == "midi") sendMidi({std::istream_iterator<int>(tokens >> std::hex), {}});
        if (command == "osc") sendOsc({std::istream_iterator<std::string>(tokens), {}});
        if (command == "bundle") sendOscBundle({std::istream_iterator<std::string>(tokens), {}});
        double firstArgument = 0;
        double secondArgument = 0;
        tokens >> firstArgument >> secondArgument;
        if (command == "clock")
            repeatAtRate(firstArgument * 24 / 60, secondArgument, [&] { sendMidi({0xF8}); });
        if (command == "flood") repeatAtRate(5000, firstArgument, [&] { sendRandomMessages(); });
    }

private:
    template <typename Send>
    static void repeatAtRate(double rate, double seconds, Send send) {
        const Stopwatch stopwatch;
        for (int sentCount = 0; sentCount < rate * seconds; ++sentCount) {
            sleepFor(Seconds(sentCount / rate) - stopwatch.getElapsed());
            send();
        }
    }

    void sendMidi(const std::vector<int>& byteValues) {
        const std::vector<unsigned char> bytes(byteValues.begin(), byteValues.end());
        if (midiOutput_) midiOutput_->sendMessage(&bytes);
    }

    static lo_message makeOscMessage(std::span<const std::string> arguments) {
        lo_message message = lo_message_new();
        for (const std::string& argument : arguments) {
            const std::optional<float> number = tryParseNumber<float>(argument);
            number ? lo_message_add_float(message, *number)
                   : lo_message_add_string(message, argument.c_str());
        }
        return message;
    }

    void sendOsc(const std::vector<std::string>& tokens) const {
        if (oscAddress_ == nullptr) return;
        lo_message message = makeOscMessage(std::span(tokens).subspan(1));
        lo_send_message(oscAddress_, tokens.front().c_str(), message);
        lo_message_free(message);
    }

    void sendOscBundle(const std::vector<std::string>& tokens) const {
        if (oscAddress_ == nullptr) return;
        lo_bundle bundle = lo_bundle_new({.sec = 0, .frac = 1});  // the time tag for "immediately"
        for (const std::span<const std::string> element : std::views::split(tokens, std::string("+")))
            lo_bundle_add_message(bundle, element.front().c_str(), makeOscMessage(element.subspan(1)));
        lo_send_bundle(oscAddress_, bundle);
        lo_bundle_free_recursive(bundle);
    }

    void sendRandomMessages() {
        const auto randomBelow = [&](unsigned limit) { return static_cast<int>(randomEngine_() % limit); };
        sendMidi({0xB0, 16 + randomBelow(4), randomBelow(128)});
        sendMidi({0xB0 + randomBelow(16), 128 + randomBelow(128), randomBelow(256)});
        sendOsc({"/orbitone/colour/hue", std::to_string(randomBelow(180))});
        sendOsc({"/orbitone/" + std::to_string(randomEngine_()), "wrong"});
    }

    std::optional<RtMidiOut> midiOutput_;
    lo_address oscAddress_;
    std::minstd_rand randomEngine_;
};

}  // namespace
}  // namespace orbitone

int main(int /*count*/, char** arguments) try {
    orbitone::VirtualController controller(arguments[1]);
    for (std::string line; std::getline(std::cin, line); std::cout << line << '\n' << std::flush)
        controller.executeCommand(std::istringstream(line));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
