#!/usr/bin/env bash
# Xwayland destroys an unplugged output and gives it a new name when it returns. The program must find it again.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

# Each output of a nested Sway is a window on the X server, and closing the newest unplugs that output.
openbox &>/dev/null &
wait_until xdotool get_num_desktops
host_display=$DISPLAY
runtime_directory=$(mktemp -d)
trap 'clean_up; rm -rf "$runtime_directory"' EXIT
cat >"$runtime_directory/config" <<END
xwayland force
output * resolution 160x120
output X11-1 resolution 320x240
exec xhost +si:localuser:$(id -un) && env >$runtime_directory/environment
END
drop_privileges=()
if ((EUID == 0)); then # Sway refuses to run as root
    chown nobody "$runtime_directory"
    drop_privileges=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
XDG_RUNTIME_DIR=$runtime_directory WLR_BACKENDS=x11 WLR_X11_OUTPUTS=2 WLR_RENDERER=pixman \
    "${drop_privileges[@]}" sway --unsupported-gpu --config "$runtime_directory/config" &>sway.log &
wait_until grep ^SWAYSOCK= "$runtime_directory/environment"
DISPLAY=$(sed -n 's/^DISPLAY=//p' "$runtime_directory/environment")
sway_socket=$(sed -n 's/^SWAYSOCK=//p' "$runtime_directory/environment")

has_one_output() { (($(xrandr | grep -c ' connected') == 1)); }
preload_library=$build_directory/libmonitor_query_barrier.so
start_app still.toml --input none --size 64x36 --fullscreen --monitor XWAYLAND1
for serial in 1 2; do
    rm -f barrier_reached
    touch barrier
    wait_until test -e barrier_reached
    DISPLAY=$host_display xdotool key alt+F4
    wait_until has_one_output
    rm barrier
    wait_for_log_line "waiting for the projector 'XWAYLAND$serial'"
    swaymsg --quiet --socket "$sway_socket" create_output
    wait_for_log_line "fullscreen output on 'XWAYLAND$((serial + 1))'"
done
kill -TERM "$app_pid"
expect_exit_status 0
