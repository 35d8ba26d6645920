#!/usr/bin/env bash
# Ctrl+B turns blackout on, whichever widget has the keyboard focus and in any keyboard layout.
screen_size=1280x720
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
# shellcheck source=../support/rig/widgets.bash
source "$rig_directory/widgets.bash"

# The arguments are keys for xdotool. OSC ends the blackout, so that the focus stays where it is.
assert_blackout() {
    xdotool key "$@"
    wait_for_log_line 'blackout on'
    send_to_controller osc /orbitone/blackout 0
    wait_for_log_line 'blackout off'
}

start_controller
start_app still.toml --size 64x36 --input none --osc "$osc_port"
xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1280 720
assert_blackout ctrl+b

click_widget master 3
assert_blackout ctrl+b
click_widget 'master/menu/MIDI learn'
assert_blackout ctrl+b

click_widget tab/Edit
click_widget 'Save as…' # the dialog's text field gets the focus
xdotool type ab
assert_blackout ctrl+b
assert_blackout ctrl+shift+b

# X keycodes: 37 is Ctrl, and 56, 57 and 24 are B, N and Q on a US keyboard.
setxkbmap ru
assert_blackout 37+56
setxkbmap us -variant dvorak
assert_blackout 37+57
setxkbmap fr -variant bepo
assert_blackout 37+24
setxkbmap us

# The text field has kept the focus, and got none of the shortcuts.
xdotool key c Return
wait_for_log_line 'preset 2/2 abc'
quit_app
