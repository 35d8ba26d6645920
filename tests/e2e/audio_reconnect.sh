#!/usr/bin/env bash
# The audio input reconnects after the sound server restarts, and the visuals react to it again.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

make_demo_audio 30
"$VIRTUAL_AUDIO" --unplug
start_app still.toml --size 160x90 --input default
wait_for_log_line "waiting for input 'default'"
take_screenshot
silent_checksum=$screenshot_checksum
"$VIRTUAL_AUDIO" --plug
wait_for_log_line "listening to input 'default'"
take_screenshot
[[ $screenshot_checksum == "$silent_checksum" ]]

"$VIRTUAL_AUDIO" --unplug
wait_for_log_line "waiting for input 'default'"
"$VIRTUAL_AUDIO" --plug
wait_for_log_line "listening to input 'default'"
paplay demo/audio.wav &
wait_until frame_differs_from "$silent_checksum"

# A frozen server hangs PortAudio, which must block neither rendering nor quitting.
kill -STOP "$(<"$VIRTUAL_AUDIO_DIR/pid")"
wait_for_log_line "waiting for input 'default'"
take_screenshot
quit_app
"$VIRTUAL_AUDIO" --unplug
assert_stats '.audio_reconnects >= 1 and .audio_peak > 0'
if grep -iE 'demo|alsa|jack|expression' log; then fail_test 'the log has audio library output or a fallback to the demo input'; fi
