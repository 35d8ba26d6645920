#!/usr/bin/env bash
# The messages of an OSC bundle apply in order: an edit before a preset change goes to the outgoing preset, and
# an edit after it to the incoming one.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

# Saves the playing preset, and asserts that its file $1 has exactly the values $2, in sorted order.
assert_saved_values() {
    local values
    xdotool key ctrl+s
    wait_for_log_line "${1##*/}"
    values=$(grep -oE '(bloom|drag) = [0-9.]+|#[0-9a-f]{6}' "$1" | LC_ALL=C sort | paste -sd,) || true
    [[ $values == "$2" ]] || fail_test "$1 has the values '$values', expected '$2'"
}

mkdir -p orbitone/presets
cp still.toml second.toml
cp still.toml orbitone/presets/unlisted.toml
start_controller
start_app still.toml second.toml --size 64x36 --input none --osc "$osc_port"

send_to_controller bundle /orbitone/post/bloom 0.25 + /orbitone/preset 2 + /orbitone/post/bloom 0.5
wait_for_log_line 'preset 2/2 second'
assert_saved_values second.toml 'bloom = 0.5'

# A preset outside the set list is loaded on another thread, and so is a palette.
send_to_controller bundle /orbitone/preset unlisted + /orbitone/colour/palette '#ff0000' + /orbitone/motion/drag 7.5
wait_for_log_line 'preset 3/3 unlisted'
wait_until config_contains 'drag = 7.5' unsaved/live
assert_saved_values orbitone/presets/unlisted.toml '#ff0000,drag = 7.5'

xdotool key 2
wait_for_log_line 'preset 2/3 second'
assert_saved_values second.toml 'bloom = 0.5'
xdotool key 1
wait_for_log_line 'preset 1/3 still'
assert_saved_values still.toml 'bloom = 0.25'
quit_app
