#!/usr/bin/env bash
# An input file is played on the audio output, and still drives the visuals when there is no output device.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

make_demo_audio 1
device_number=$("$orbitone" devices --json | jq '.[] | select(.name == "loopback").number')
start_app still.toml --size 160x90 --input demo/audio.wav
wait_for_log_line 'playing audio.wav'
has_speaker_signal() {
    "$orbitone" bench --input "$device_number" --frames 60 --size 16x16 --particles 1k | jq -en 'input.audio_peak > 0.5'
}
wait_until has_speaker_signal

"$VIRTUAL_AUDIO" --unplug
wait_for_log_line 'no audio output'
take_screenshot
wait_until frame_differs_from "$screenshot_checksum"
quit_app

# A stalled decoder blocks neither rendering nor quitting.
"$VIRTUAL_AUDIO" --plug
mkdir bin
cat >bin/ffmpeg <<END
#!/bin/sh
$(command -v ffmpeg) "\$@" | head -c 200000
while kill -0 \$PPID; do sleep 0.2; done
END
chmod +x bin/ffmpeg
PATH=$PWD/bin:$PATH start_app still.toml --size 160x90 --input "$data_directory/aac.m4a"
wait_for_log_line 'playing aac.m4a'
take_screenshot
quit_app
assert_stats '.audio_peak > 0'
