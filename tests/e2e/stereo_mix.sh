#!/usr/bin/env bash
# Every output holds the same stereo mix of a multichannel input, and `audio.channel` selects one channel.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

# Asserts that file $2 has two channels, whose RMS or Peak ($1) levels are within 1 dB of $3 and $4.
assert_levels() {
    ffmpeg -nostdin -i "$2" -vn -af astats=measure_overall=none -f null - 2>&1 |
        awk -v measure="$1 level dB" -v left="$3" -v right="$4" '$0 ~ measure { level[++count] = $NF; print }
            END { exit !(count == 2 && (level[1] - left) ^ 2 < 1 && (level[2] - right) ^ 2 < 1) }' >levels ||
        fail_test "$2: expected $3 and $4 dB, got $(<levels)"
}
render_small() { "$orbitone" render --size 16x16 --particles 500 --fps 10 "$@" 2>>log; }

for output in frames ten.mp4 ten.mov ten.webm -; do
    render_small still.toml --input "$data_directory/ten_channels.wav" --out "$output" >ten.nut
done
for file in frames/audio.wav ten.{mp4,mov,webm,nut}; do assert_levels RMS "$file" -13.5 -13.5; done
render_small still.toml --input "$data_directory/six_channels_signal_on_4.wav" --out six.mp4
assert_levels RMS six.mp4 -9 -9

# 18 channels: -9 dB on channel 17, -15 dB on channel 18, and silence on the others.
ffmpeg -v error -f lavfi -i "aevalsrc=$(printf '0|%.0s' {1..16})sin(400*2*PI*t)/2|sin(600*2*PI*t)/4:s=8000:d=0.5" wide.wav
render_small still.toml --input wide.wav --set audio.channel=18 --out selected.mp4
assert_levels RMS selected.mp4 -15 -15

record_live() { "$orbitone" still.toml --size 16x16 --particles 500 --fps 10 --duration 2 --input wide.wav "$@" 2>>log; }
# A recording may begin with silence, so only the peak is comparable.
record_live --record live.mov
assert_levels Peak live.mov -6 -12
render_small --take live.take --set audio.channel=2 --out replay
assert_levels Peak replay/audio.wav -12 -12
record_live --record live --set audio.channel=17
assert_levels Peak live/audio.wav -6 -6
render_small --take live/performance.take --out replay.mov
assert_levels Peak replay.mov -6 -6
