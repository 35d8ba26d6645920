#!/usr/bin/env bash
# The sound server's sources are listed and selected by name, and only the selected one is captured.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

# libpulse records `pulse`. The `hooks` plugin hides the server from Orbitone, so PortAudio records `card`.
cat >>"$ALSA_CONFIG_PATH" <<'END'
pcm.pulse { type pulse }
pcm.card { type asym; capture.pcm { type hooks; slave.pcm { type pulse; device lobby.monitor } } }
END
add_source() { pactl load-module module-remap-source source_name="$1" master="$2.monitor"; }
play_sine() { ffmpeg -v error -f lavfi -i "aevalsrc=$2*sin(440*2*PI*t):s=48000:c=stereo:d=300" -f f32le - 2>/dev/null |
    pacat -d "$1" --format=float32le --rate=48000 --channels=2 2>/dev/null; }
has_peak() {
    "$orbitone" bench --input "$1" --frames 20 --size 16x16 --particles 1k still.toml |
        jq -en "(input.audio_peak - $2) | fabs < 0.05"
}

for sink in stage lobby; do
    pactl load-module module-null-sink sink_name=$sink rate=48000 norewinds=1 \
        sink_properties=device.description=$sink >/dev/null
done
module_index=$(add_source mixer stage)
add_source mixer2 lobby >/dev/null
wait_until pactl set-default-sink speakers
wait_until pactl set-default-source mixer
play_sine speakers 0.6 &
play_sine lobby 0.3 &

"$orbitone" devices --json | jq -e '["system output", "mixer", "mixer2", "speakers.monitor"] - map(.name) == []'
wait_until has_peak system 0.6
wait_until has_peak mixer2 0.3
wait_until has_peak card 0.3
has_peak pulse 0

# The server would move each of these inputs from the silent `mixer` to `mixer2`.
mkdir -p orbitone
for stored_name in '' mixer; do
    wait_until pactl set-default-source mixer
    echo "{ \"version\": 1, \"input\": \"$stored_name\" }" >orbitone/settings.json
    start_app still.toml --size 32x18
    wait_for_log_line "listening to input '${stored_name:-default}'"
    pactl set-default-source mixer2
    pactl unload-module "$module_index"
    wait_for_log_line "waiting for input '${stored_name:-default}'"
    sleep 1 # longer than the retry interval
    module_index=$(add_source mixer stage)
    wait_for_log_line "listening to input '${stored_name:-default}'"
    quit_app
    assert_stats '.audio_peak == 0 and .audio_reconnects >= 1'
done

pactl set-default-sink stage
start_app still.toml --size 32x18 --input system
wait_for_log_line "listening to input 'system output' (Monitor of stage)"
pactl set-default-sink lobby
wait_for_log_line "listening to input 'system output' (Monitor of lobby)"
quit_app
