// mock_screensaver: serves org.freedesktop.ScreenSaver.Inhibit on the session bus. It prints `ready`, and
// then `inhibit SENDER APPLICATION` for each well-formed call.
#include <dbus/dbus.h>

#include <cstdio>

int main() {
    const char* const service = "org.freedesktop.ScreenSaver";
    DBusConnection* const connection = dbus_bus_get(DBUS_BUS_SESSION, nullptr);
    if (connection == nullptr || dbus_bus_request_name(connection, service, 0, nullptr) < 0) return 1;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::puts("ready");
    dbus_uint32_t cookie = 0;
    do {
        while (DBusMessage* const call = dbus_connection_pop_message(connection)) {
            const char* application = nullptr;
            const char* reason = nullptr;
            if (dbus_message_is_method_call(call, service, "Inhibit") != 0 &&
                dbus_message_has_path(call, "/org/freedesktop/ScreenSaver") != 0 &&
                dbus_message_get_args(call, nullptr, DBUS_TYPE_STRING, &application, DBUS_TYPE_STRING,
                                      &reason, DBUS_TYPE_INVALID) != 0) {
                DBusMessage* const reply = dbus_message_new_method_return(call);
                dbus_message_append_args(reply, DBUS_TYPE_UINT32, &++cookie, DBUS_TYPE_INVALID);
                dbus_connection_send(connection, reply, nullptr);
                dbus_connection_flush(connection);
                dbus_message_unref(reply);
                std::printf("inhibit %s %s\n", dbus_message_get_sender(call), application);
            }
            dbus_message_unref(call);
        }
    } while (dbus_connection_read_write(connection, -1) != 0);
    return 0;
}
