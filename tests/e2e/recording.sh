#!/usr/bin/env bash
# A recording has the exact duration and is readable after a crash. A full disk stops only the recording.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

"$orbitone" classic --input demo --size 160x90 --particles 8k --duration 1 --fps 29.97 --record exact \
    --stats stats.json 2>log
(($(count_frames exact) == 30))
assert_stats '.frames == 30 and .frames_repeated < 30 and .audio_peak > 0'

start_app classic --input demo --size 160x90 --record crashed --fps 20
wait_until has_frames crashed 20
kill -KILL "$app_pid"
expect_exit_status 137
"$orbitone" bench --input crashed/audio.wav --frames 30 --size 16x16 --particles 1k | jq -en 'input.audio_peak > 0.1'

start_app classic --input demo --size 160x90 --record full
prlimit --pid "$app_pid" --fsize=2000
wait_for_log_line 'recording stopped: cannot write'
xdotool key space
wait_for_log_line paused
xdotool key ctrl+q
expect_exit_status 1
[[ -z $(find full -name '*.part') ]]

# With --overwrite, the old frames, audio and take remain until the new ones are complete. A second writer is rejected.
cp -r exact before
start_app classic --input demo --size 64x36 --record exact --fps 20 --overwrite
wait_until has_frames exact/orbitone-partial 2
for output in '--record exact' '--take exact/performance.take'; do
    read -ra arguments <<<"$output"
    "$orbitone" --input none --duration 0.1 --overwrite "${arguments[@]}" 2>>log && fail_test "$output has two writers"
    wait_for_log_line 'already being written'
done
kill -KILL "$app_pid"
expect_exit_status 137
diff -r -x '*orbitone-partial*' before exact
"$orbitone" classic --input demo --size 64x36 --particles 1k --duration 0.2 --fps 10 --record exact --overwrite 2>>log
[[ $(ls -A exact) == $'audio.wav\nframe_000000.png\nframe_000001.png\nperformance.take' ]]
if cmp -s before/performance.take exact/performance.take; then fail_test 'the take was not replaced'; fi
