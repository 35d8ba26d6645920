#!/usr/bin/env bash
# MIDI and OSC control the program, MIDI reconnects after losing its port or server, and a flood uses no memory.
needs_midi=1
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

export ASAN_OPTIONS=${ASAN_OPTIONS-}:quarantine_size_mb=0 # otherwise freed memory counts towards RSS
start_controller
"$VIRTUAL_AUDIO" --unplug
start_app still.toml classic --size 160x90 --input loopback --midi virtual --osc "$osc_port"
grep -q "listening for OSC on 127.0.0.1:$osc_port" log
wait_until grep "waiting for MIDI 'virtual'" log
# A running JACK server must not prevent PortAudio from finding new devices.
"$VIRTUAL_AUDIO" --plug
wait_for_log_line "listening to input 'loopback'"

connect_controller() {
    send_to_controller plug
    wait_for_log_line "listening to MIDI 'virtual:controller'"
}

connect_controller
send_to_controller midi B0 10 00
send_to_controller midi B0 10 7F
wait_for_log_line ': 1.00'
sync_to_midi_clock() { send_to_controller clock 150 1 && grep 'tempo source: MIDI clock' log; }
wait_until sync_to_midi_clock
wait_for_log_line 'tempo source: audio'

send_to_controller unplug
wait_for_log_line "waiting for MIDI 'virtual:controller'"
connect_controller
send_to_controller unplug
"$VIRTUAL_MIDI" --unplug
wait_for_log_line "waiting for MIDI 'virtual:controller'"
"$VIRTUAL_MIDI" --plug
connect_controller
"$VIRTUAL_AUDIO" --plug
wait_for_log_line "listening to input 'loopback'"
send_to_controller midi C0 01
wait_for_log_line 'preset 2/2 classic'

send_to_controller osc /orbitone/shape/image "$PWD/log"
wait_for_log_line 'OSC cannot set the file parameter'
send_to_controller osc /orbitone/preset still
wait_for_log_line 'preset 1/2 still'

get_rss_kilobytes() { awk '$1 == "VmRSS:" { print $2 }' "/proc/$app_pid/status"; }
send_to_controller flood 1
initial_kilobytes=$(get_rss_kilobytes)
send_to_controller flood 2
request_blackout() { send_to_controller osc /orbitone/blackout 1 && grep 'blackout on' log; }
wait_until request_blackout
(($(get_rss_kilobytes) < initial_kilobytes + 4096))

# A frozen server hangs its clients, which must block neither rendering nor quitting.
kill -STOP "$(<"$VIRTUAL_MIDI_DIR/pid")"
take_screenshot
quit_app
kill -CONT "$(<"$VIRTUAL_MIDI_DIR/pid")"
