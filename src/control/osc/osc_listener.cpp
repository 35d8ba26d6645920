#include "control/osc/osc_listener.hpp"

#include "control/osc/osc_addresses.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr Seconds kWarningInterval = 5s;
constexpr Seconds kReceiveTimeout = 50ms;
constexpr std::size_t kMaxLoggedAddressLength = 60;

}  // namespace

OscListener::OscListener(const SocketAddress& address)
    : socket_(address, UdpSocket::Role::Listen),
      status_{socket_.getLocalAddress()},
      thread_([this](const std::stop_token& stopToken) {
          while (!stopToken.stop_requested()) {
              if (const auto packet = socket_.receive(kReceiveTimeout)) handlePacket(*packet);
          }
      }) {}

void OscListener::handlePacket(std::string_view packet) try {
    std::vector<Command> commands;
    for (const OscMessage& message : decodeOsc(packet)) {
        try {
            if (std::optional<Command> command = parseOscCommand(message))
                commands.push_back(std::move(*command));
        } catch (const InputError& error) {
            rejectMessage(formatText(
                "{}: {}", toPrintable(message.address.substr(0, kMaxLoggedAddressLength)), error.what()));
        }
    }
    const std::scoped_lock lock(mutex_);
    status_.acceptedCount += std::ssize(commands);
    for (Command& command : commands) queue_.push(std::move(command));
} catch (const InputError& error) {
    rejectMessage(error.what());
}

void OscListener::rejectMessage(const std::string& reason) {
    if (!sinceLastWarning_ || sinceLastWarning_->getElapsed() > kWarningInterval) {
        sinceLastWarning_.emplace();
        logMessage("OSC message rejected: {}", reason);
    }
    const std::scoped_lock lock(mutex_);
    ++status_.rejectedCount;
    status_.lastError = reason;
}

std::vector<Command> OscListener::drainCommands() {
    const std::scoped_lock lock(mutex_);
    return queue_.drain();
}

OscStatus OscListener::getStatus() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

}  // namespace orbitone
