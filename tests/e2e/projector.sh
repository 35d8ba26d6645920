#!/usr/bin/env bash
# The projector shows only the output, whatever key is pressed, and shows it again after a reconnection.
needs_monitors=1
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
# shellcheck source=../support/rig/widgets.bash
source "$rig_directory/widgets.bash"

# The final xrandr call in each function makes the server probe its outputs again.
plug_monitor() {
    xrandr --addmode "$1" "$2"
    xrandr --output "$1" --mode "$2" --right-of DUMMY0
    xrandr >/dev/null
}
unplug_monitor() {
    xrandr --output "$1" --off
    xrandr >/dev/null
}
xrandr --output DUMMY0 --mode 1024x768 --primary
plug_monitor DUMMY1 640x480
openbox &>/dev/null &
wait_until xdotool get_num_desktops

is_panel_visible() { (($(count_gray_levels 1024x300 0,0) > 50)); }
is_projector_blank() { (($(count_gray_levels 640x480 1024,0) == 1)); }
projector_shows_particles() { (($(count_gray_levels 640x480 1024,0) > 5)); }
is_fullscreen_on_projector() { xdotool getwindowgeometry "$window" | tr -d '\n' | grep 'Position: 1024,0 .*Geometry: 640x480'; }

start_app still.toml --input none --fps 2 --fullscreen --monitor 2 --set render.exposure=0
wait_until is_fullscreen_on_projector
wait_until is_panel_visible
xdotool mousemove 1300 200 key --delay 1 {a..z} {0..9} F{1..12} Escape Tab space Return BackSpace Left Right Up Down
wait_for_log_line 'recording to '
xdotool key shift+r
wait_for_log_line 'recorded '
is_projector_blank
panel_window=$(xdotool search --name '^Control panel')
xdotool windowfocus --sync "$panel_window" key Escape
wait_for_log_line 'only Shift+F'
is_fullscreen_on_projector

# Closing either window asks for confirmation in the panel, even if that is minimised. The panic shortcut works in both.
xdotool key shift+k b
wait_for_log_line 'blackout off'
xdotool windowactivate --sync "$panel_window" key alt+F4
wait_for_log_line 'confirm quitting in the panel'
xdotool key ctrl+b
wait_for_log_line 'blackout on'
# Both events arrive within one frame. The queued Escape must not close the next dialog.
kill -STOP "$app_pid"
xdotool key Escape windowminimize --sync "$panel_window"
kill -CONT "$app_pid"
# The window manager may still be moving the focus, which loses keys. This key pair is idempotent.
end_blackout_in_output_window() { xdotool windowactivate --sync "$window" key ctrl+b b sleep 1 && find_log_line 'blackout off'; }
wait_until end_blackout_in_output_window
wait_for_log_line 'blackout off'
xdotool key ctrl+b
wait_for_log_line 'blackout on'
xdotool key alt+F4
wait_for_log_line 'confirm quitting in the panel'
wait_until is_panel_visible
is_projector_blank
confirm_quit

mkdir -p orbitone
echo '{ "version": 1, "projector": "DUMMY1" }' >orbitone/settings.json
start_app still.toml --input none --fps 5 --record show
wait_until projector_shows_particles
unplug_monitor DUMMY1
wait_for_log_line "waiting for the projector 'DUMMY1'"
wait_until is_panel_visible
wait_until has_frames show $(($(count_frames show) + 2))
plug_monitor DUMMY1 640x480
wait_for_log_line "fullscreen output on 'DUMMY1'"
wait_until is_fullscreen_on_projector
wait_until projector_shows_particles

# It is also found under another output name, but a different monitor is not used.
unplug_monitor DUMMY1
wait_for_log_line "waiting for the projector 'DUMMY1'"
plug_monitor DUMMY2 800x600
wait_until has_frames show $(($(count_frames show) + 5))
unplug_monitor DUMMY2
plug_monitor DUMMY3 640x480
wait_for_log_line "fullscreen output on 'DUMMY3'"
if grep DUMMY2 log; then fail_test 'DUMMY2 was matched as the projector'; fi
wait_until is_fullscreen_on_projector
wait_until config_contains '"DUMMY3 \(169x127 mm\)"' settings.json
kill -TERM "$app_pid"
expect_exit_status 0
for frame in show/frame_*.png; do [[ $(get_png_size "$frame") == 640x480 ]]; done
