#!/usr/bin/env bash
# The output size follows the window. A recording keeps its size, and continues while the window is minimised.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

openbox &>/dev/null &
wait_until xdotool get_num_desktops
status=0
"$orbitone" --input none --monitor 9 2>log || status=$?
((status == 2))
grep -q 'available monitors: 1 ' log

frame_size_is() { take_screenshot && [[ $(get_png_size "$screenshot_file") == "$1" ]]; }
start_app classic --input none --fps 10 --fullscreen --monitor 1
frame_size_is 640x360
xdotool key Escape f
wait_for_log_line "only Shift+F"
xdotool key shift+f
resize_output() { xdotool windowsize "$window" "${1%x*}" "${1#*x}" && frame_size_is "$1"; }
wait_until resize_output 200x100

# The X server's idle time, which blanks the screen, is reset without any user input.
idle_ms=$(xprintidle)
was_idle_time_reset() {
    local previous_idle_ms=$idle_ms
    idle_ms=$(xprintidle)
    ((idle_ms < previous_idle_ms))
}
wait_until was_idle_time_reset

xdotool key r
wait_for_log_line 'recording to '
xdotool windowsize --sync "$window" 300 200
frame_size_is 200x100
xdotool windowminimize --sync "$window"
wait_until has_frames . $(($(count_frames .) + 10))
kill -INT "$app_pid"
expect_exit_status 0
for frame in orbitone-*/frame_*.png; do [[ $(get_png_size "$frame") == 200x100 ]]; done
