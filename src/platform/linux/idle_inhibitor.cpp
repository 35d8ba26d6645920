#include "platform/idle_inhibitor.hpp"

#include <dbus/dbus.h>

#include <cstdlib>
#include <memory>

#include "core/detached_task.hpp"
#include "core/log.hpp"

namespace orbitone {
namespace {

constexpr const char* kService = "org.freedesktop.ScreenSaver";  // also the name of its interface
constexpr int kStopPollMilliseconds = 500;

using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Frees `error`. Under X11 it is harmless, because ScreenSaverInhibitor also resets the X server's idle
/// timer.
void reportFailure(DBusError& error, bool isWayland) {
    if (isWayland)
        logMessage("cannot inhibit the idle timeout ({}); disable screen blanking in the desktop",
                   error.message);
    dbus_error_free(&error);
}

void sendInhibit(DBusConnection* connection, bool isWayland) {
    const char* const application = "orbitone";
    const char* const reason = "Playing a live show";
    const Message call(
        dbus_message_new_method_call(kService, "/org/freedesktop/ScreenSaver", kService, "Inhibit"),
        dbus_message_unref);
    dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &application, DBUS_TYPE_STRING, &reason,
                             DBUS_TYPE_INVALID);
    DBusError error = DBUS_ERROR_INIT;
    const Message reply(
        dbus_connection_send_with_reply_and_block(connection, call.get(), DBUS_TIMEOUT_USE_DEFAULT, &error),
        dbus_message_unref);
    if (!reply) reportFailure(error, isWayland);
}

bool isServiceStartSignal(DBusMessage* message) {
    const char* name = nullptr;
    const char* oldOwner = nullptr;
    const char* newOwner = nullptr;
    return dbus_message_is_signal(message, DBUS_INTERFACE_DBUS, "NameOwnerChanged") != 0 &&
           dbus_message_get_args(message, nullptr, DBUS_TYPE_STRING, &name, DBUS_TYPE_STRING, &oldOwner,
                                 DBUS_TYPE_STRING, &newOwner, DBUS_TYPE_INVALID) != 0 &&
           *newOwner != '\0';
}

void inhibitUntilStopped(const std::stop_token& stopToken, bool isWayland) {
    DBusError error = DBUS_ERROR_INIT;
    DBusConnection* const connection = dbus_bus_get_private(DBUS_BUS_SESSION, &error);
    if (connection == nullptr) return reportFailure(error, isWayland);
    dbus_connection_set_exit_on_disconnect(connection, FALSE);  // by default libdbus calls _exit()

    // A service that starts later, or restarts, has no record of the inhibition.
    const std::string matchRule = formatText("type='signal',sender='{}',member='NameOwnerChanged',arg0='{}'",
                                             DBUS_SERVICE_DBUS, kService);
    dbus_bus_add_match(connection, matchRule.c_str(), nullptr);
    sendInhibit(connection, isWayland);
    do {
        while (const Message message{dbus_connection_pop_message(connection), dbus_message_unref}) {
            if (isServiceStartSignal(message.get())) sendInhibit(connection, isWayland);
        }
    } while (!stopToken.stop_requested() &&
             dbus_connection_read_write(connection, kStopPollMilliseconds) != 0);

    dbus_connection_close(connection);  // disconnecting ends the inhibition
    dbus_connection_unref(connection);
}

}  // namespace

IdleInhibitor::IdleInhibitor()
    : thread_(0s, [isWayland = std::getenv("WAYLAND_DISPLAY") != nullptr](const std::stop_token& stopToken) {
          inhibitUntilStopped(stopToken, isWayland);
      }) {}

}  // namespace orbitone
