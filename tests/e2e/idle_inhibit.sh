#!/usr/bin/env bash
# The program inhibits the desktop's idle timeout over D-Bus, and survives failures of the bus and the service.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

start_bus() {
    rm -f bus_address
    dbus-daemon --config-file "$rig_directory/session-bus.conf" --nofork --print-address=3 3>bus_address 2>/dev/null &
    bus_pid=$!
    wait_until test -s bus_address
    DBUS_SESSION_BUS_ADDRESS=$(<bus_address)
}
start_service() {
    : >calls
    "$build_directory/mock_screensaver" >>calls &
    service_pid=$!
    wait_until grep ready calls
}
# The inhibition lasts while its sender is connected.
assert_inhibited() {
    wait_until grep '^inhibit .* orbitone$' calls
    take_screenshot
    dbus-send --session --print-reply=literal --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner \
        "string:$(awk '$1 == "inhibit" { print $2 }' calls)" | grep true >/dev/null
}

start_bus
start_service
start_app still.toml --size 64x36 --input none
assert_inhibited
kill "$service_pid"
start_service
assert_inhibited
kill "$bus_pid"
wait "$bus_pid"
take_screenshot
quit_app

# A frozen bus delays neither rendering nor quitting. A missing service is reported under Wayland.
start_bus
kill -STOP "$bus_pid"
WAYLAND_DISPLAY=unused start_app still.toml --size 64x36 --input none
take_screenshot
kill -CONT "$bus_pid"
wait_for_log_line 'cannot inhibit the idle timeout'
kill -STOP "$bus_pid"
quit_app
