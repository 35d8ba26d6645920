#!/usr/bin/env bash
# At an unreachable target frame rate, adaptive quality reduces quality and logs it. Recordings keep their size.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

start_app still.toml --input none --fps 5 --governor 1000
wait_for_log_line 'Low frame rate: quality reduced to 85%'
wait_for_log_line ', resolution '
take_screenshot
[[ $(get_png_size "$screenshot_file") != 640x360 ]]
xdotool key r
wait_until has_frames . 3
quit_app
assert_stats '.frames_thinned > 0'
for frame in orbitone-*/frame_*.png; do [[ $(get_png_size "$frame") == 640x360 ]]; done
