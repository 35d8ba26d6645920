#!/usr/bin/env bash
# A first session, with real clicks and keys: select an input, edit a preset, add a route, orbit the
# camera, MIDI-learn a control, save, kill the program, and check that everything is restored.
needs_midi=1 screen_size=1366x768
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
# shellcheck source=../support/rig/widgets.bash
source "$rig_directory/widgets.bash"

open_panel() {
    start_app --size 160x90 --midi virtual "$@"
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1280 720
}
enter_text() { xdotool type "$1" && xdotool key Return; }
set_parameter() { click_widget search && enter_text "$1" && click_widget "$1/number" && enter_text "$2"; }

start_controller
send_to_controller plug
open_panel still.toml
wait_for_log_line "listening to input 'default'"
wait_until grep "listening to MIDI 'virtual:controller'" log

click_widget tab/Audio
click_widget input
click_widget input/loopback
wait_for_log_line "listening to input 'loopback'"

# The typed letters include the shortcuts for recording and blackout, which must not fire in a text field.
click_widget tab/Edit
set_parameter 'render.exposure' 2,5
wait_until config_contains 'exposure = 2.5' unsaved/live
click_widget group/Modulation
click_widget add_modulation
enter_text post.bloom
wait_until config_contains 'post.bloom' unsaved/live

drag_widget preview 3 60 0
wait_until config_contains 'yaw = -' unsaved/live

click_widget master 3
click_widget 'master/menu/MIDI learn'
click_widget freeze
wait_for_log_line paused
click_widget freeze
wait_for_log_line running
send_to_controller midi B2 4A 7F
wait_for_log_line 'CC 74 (channel 3) mapped to Master'

click_widget 'Save as…'
enter_text 'My look'
wait_for_log_line 'saved '
wait_for_log_line 'preset 2/2 My look'
"$orbitone" check 'My look'
config_contains 'exposure = 2.5' presets
config_contains 'post.bloom' presets
config_contains 'yaw = -' presets
if grep -E 'recording to|blackout on' log; then fail_test 'typed text triggered a shortcut'; fi

set_parameter motion.drag 7
wait_until config_contains 'drag = 7' unsaved/live
wait_until config_contains master settings.json
send_to_controller unplug
"$VIRTUAL_MIDI" --unplug # JACK would block for many seconds on the killed client
kill -KILL "$app_pid"
expect_exit_status 137
"$VIRTUAL_MIDI" --plug
send_to_controller plug

open_panel 'My look'
wait_for_log_line "listening to input 'loopback'"
wait_for_log_line "recovered the unsaved edits of 'My look'"
wait_until grep 'listening to MIDI' log
take_screenshot
full_level_checksum=$screenshot_checksum
send_to_controller midi B2 4A 7F
send_to_controller midi B2 4A 00
wait_until frame_differs_from "$full_level_checksum"
xdotool key ctrl+s
wait_for_log_line 'saved '
config_contains 'drag = 7' presets
quit_app
