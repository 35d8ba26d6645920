#!/usr/bin/env bash
# A camera drag is an edit of the playing preset: it is saved, can be undone, and does not affect other presets.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

cp still.toml other.toml
start_app still.toml other.toml --size 160x90 --input none
take_screenshot
initial_checksum=$screenshot_checksum

xdotool mousemove --window "$window" 40 40 mousedown 3 mousemove_relative 30 10 mouseup 3
wait_until frame_differs_from "$initial_checksum"
wait_until is_frame_stable
orbited_checksum=$screenshot_checksum
xdotool key ctrl+z
wait_until frame_equals "$initial_checksum"
xdotool key ctrl+shift+z
wait_until frame_equals "$orbited_checksum"

xdotool key ctrl+s
wait_for_log_line 'saved still.toml'
xdotool key Right
wait_for_log_line 'preset 2/2 other'
wait_until frame_equals "$initial_checksum"
quit_app

start_app still.toml --size 160x90 --input none
wait_until frame_equals "$orbited_checksum"
quit_app
