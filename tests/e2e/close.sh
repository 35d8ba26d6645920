#!/usr/bin/env bash
# Closing the window quits. During a recording or a take, the panel asks for confirmation if it can be shown.
screen_size=1000x600
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
# shellcheck source=../support/rig/widgets.bash
source "$rig_directory/widgets.bash"

openbox &>/dev/null &
wait_until xdotool get_num_desktops
xdotool mousemove 0 0
close_window() { xdotool windowactivate --sync "$window" key alt+F4; }
resize_for_panel() { xdotool windowsize --sync "$window" 840 466; }
# With render.exposure=0 the output is black, so any other gray level belongs to the panel.
is_panel_visible() { (($(count_gray_levels 300x200 300,200) > 1)); }
is_panel_hidden() { (($(count_gray_levels 300x200 300,200) == 1)); }
options=(still.toml --input none --size 64x36 --fps 5 --set render.exposure=0)

start_app "${options[@]}" --record show
resize_for_panel
xdotool windowmove "$window" 0 0
wait_until is_panel_visible
xdotool key Tab
wait_until is_panel_hidden
close_window
wait_for_log_line 'confirm quitting in the panel'
wait_until is_panel_visible
xdotool key Return Escape
wait_until is_panel_hidden
title_contains REC >/dev/null
close_window
wait_for_log_line 'confirm quitting in the panel'
confirm_quit
has_frames show 1
xdotool mousemove 0 0

start_app "${options[@]}" --no-panel --take show.take
resize_for_panel
xdotool windowmove "$window" 0 0
close_window
wait_until title_contains 'TAKE.*close ignored: Ctrl+Q quits'
is_panel_hidden
xdotool key shift+k a
wait_for_log_line repelling
close_window
expect_exit_status 0

# In fullscreen on a single monitor, the dialog would be visible in the output.
start_app "${options[@]}" --fullscreen
close_window
wait_for_log_line 'close ignored'
take_screenshot
is_panel_hidden
quit_app
