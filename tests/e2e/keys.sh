#!/usr/bin/env bash
# Each keyboard shortcut and mouse gesture, sent through the X server, has its effect.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

press_key() {
    xdotool key "$1"
    wait_for_log_line "$2"
}
window_size_is() { xdotool getwindowgeometry "$window" | grep "Geometry: $1\$"; }
title_lacks() { [[ $(xdotool getwindowname "$window") != *"$1"* ]]; }
# Succeeds if the jq condition $1 holds for each of the last ten ticks.
signals_match() { tail -n 10 signals | jq -es "length == 10 and all($1)"; }

"$build_directory/signal_monitor" "$osc_port" tempo confidence beat_time beat_phase bar_phase >signals &
start_app still.toml classic orbit --size 160x90 --input none --osc-out "$osc_port"
take_screenshot
initial_checksum=$screenshot_checksum

xdotool mousemove --window "$window" 40 40 mousedown 3 mousemove_relative 30 10 mouseup 3
wait_until frame_differs_from "$initial_checksum"
wait_until is_frame_stable
orbited_checksum=$screenshot_checksum
xdotool click 4
wait_until frame_differs_from "$orbited_checksum"
wait_until is_frame_stable
zoomed_checksum=$screenshot_checksum
xdotool key BackSpace
wait_until frame_differs_from "$zoomed_checksum"
wait_until is_frame_stable
reset_checksum=$screenshot_checksum
# A mutation may change only parameters that have no effect in this preset, so both keys are repeated.
mutate_changes_frame() { xdotool key m && frame_differs_from "$reset_checksum"; }
undo_restores_frame() { xdotool key u && frame_equals "$reset_checksum"; }
wait_until mutate_changes_frame
wait_until undo_restores_frame
press_key b 'blackout on'
wait_until frame_differs_from "$reset_checksum"
press_key b 'blackout off'
press_key h 'Keys and mouse:'
press_key Tab 'too small for the panel'
press_key shift+Tab 'too small for the panel'

xdotool key Up
wait_until signals_match '.tempo == 240'
xdotool key Down
wait_until signals_match '.tempo == 120'
tap_twice() { xdotool key shift+t t sleep 0.4 key t sleep 0.4 && signals_match '.confidence == 1'; }
wait_until tap_twice
# Tapped beats fall on whole ticks, and a nudge of 10 ms is 0.6 of a tick.
beat_offset_is() { signals_match ".beat_phase * 3600 / .tempo - $1 | . - round | fabs < 0.02"; }
xdotool key shift+Left
wait_until beat_offset_is 0.6
xdotool key shift+Right
wait_until beat_offset_is 0
downbeat_index='((.beat_time - 4 * .bar_phase | round) + 4) % 4'
previous_index=$(tail -n 1 signals | jq "$downbeat_index")
move_downbeat() { xdotool key d sleep 0.3 && signals_match "$downbeat_index != $previous_index"; }
wait_until move_downbeat
xdotool key shift+t
wait_until signals_match '.confidence < 1'

press_key Right 'preset 2/3 classic'
press_key 3 'preset 3/3 orbit'
press_key Left 'preset 2/3 classic'
press_key a repelling
press_key a attracting
press_key F4 ': 0.55'
press_key ctrl+z ': 0.50'
press_key ctrl+shift+z ': 0.55'
press_key o 'autopilot on'
press_key o 'autopilot off'
press_key space paused
wait_until title_contains 'classic.*paused'
press_key space running

xdotool key f
wait_until window_size_is 640x360
xdotool key Escape
wait_until window_size_is 160x90
xdotool windowfocus --sync "$window" key k
wait_until title_contains TAKE
xdotool key shift+k
wait_until title_lacks TAKE

# None of these keys may quit or stop the recording.
press_key r 'recording to orbitone-'
xdotool key Escape q Return
press_key r 'already recording'
take_screenshot
press_key shift+r 'recorded '
quit_app
assert_stats ".frames == $(count_frames .) and .frames > 0"
