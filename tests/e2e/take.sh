#!/usr/bin/env bash
# A take with keyboard, mouse, MIDI and OSC events replays exactly, also when it starts mid-session, contains
# dropped frames, or was truncated by a crash.
needs_midi=1
# shellcheck source=../support/rig/live.bash
source "$(dirname "$(realpath "$0")")/../support/rig/live.bash"

# A replay also renders the frames that the recording repeated, so its flash limiter can count more flashes.
no_flash_limit=(--set safety.flash_limit=false)

# Asserts that the replay of recording $1 has the same audio and frames. Repeated frames are hard links, and are skipped.
assert_exact_replay() {
    "$orbitone" render --take "$1/performance.take" --out "$1.replay" "${no_flash_limit[@]}" 2>>log
    local frame previous_frame=/ compared_count=0
    for frame in "$1"/frame_*.png; do
        if [[ ! $frame -ef $previous_frame ]]; then
            cmp "$frame" "$1.replay/${frame##*/}"
            compared_count=$((compared_count + 1))
        fi
        previous_frame=$frame
    done
    ((compared_count >= 10)) || fail_test "$1 has $compared_count frames that are not repeats, expected at least 10"
    cmp "$1/audio.wav" "$1.replay/audio.wav"
}

count_rendered_frames() { find "$1" -name 'frame_*.png' -printf '%i\n' | sort -u | wc -l; }
has_rendered_frames() { (($(count_rendered_frames "$1") >= $2)); }
# Waits for five more frames in directory $1, not counting repeats.
wait_for_frames() { wait_until has_rendered_frames "$1" $(($(count_rendered_frames "$1") + 5)); }

cat >one.toml <<'END'
version = 1
route = [{ from = "bass", to = "emit.size", amount = 1 }, { from = "macro1", to = "camera.roll", amount = 90 }]
attractor = [{ strength = 1 }]
post = { trails = 0.2 }
morph = { time = 0.3 }
END
sed 's/strength = 1/strength = 3, x = 0.5/' one.toml >two.toml

start_controller
send_to_controller plug
start_app one.toml two.toml --input demo --size 160x90 --fps 30 --record full --osc "$osc_port" "${no_flash_limit[@]}"
move_knob() { for value in 00 40 7F; do send_to_controller midi B0 11 $value; done && grep 'macro 2' log; }
wait_until move_knob
send_to_controller osc /orbitone/render/exposure 2.5
send_to_controller osc /orbitone/colour/palette '#ff0000,#00ff00'
send_to_controller osc /orbitone/attractor 0.3 0.2
send_to_controller osc /orbitone/emit/from disc
xdotool key F2 F2 m mousemove --window "$window" 40 30 mousedown 1
wait_for_frames full
xdotool key Right mouseup 1 key r
wait_for_log_line 'already recording'
kill -STOP "$app_pid"
sleep 0.3
kill -CONT "$app_pid"
echo 'colour = { from = "cube" }' >>two.toml
wait_for_log_line 'reloaded'
wait_for_frames full
xdotool key shift+r
wait_for_log_line 'recorded '

xdotool key k a r
wait_for_log_line 'recording to '
late_recording=$(sed -n "${log_line_number}s/^recording to //p" log)
wait_for_frames "$late_recording"
xdotool key Left
for _ in 1 2 3; do wait_for_frames "$late_recording"; done
quit_app
assert_stats '.frames_repeated > 0'
rm one.toml two.toml
assert_exact_replay full
assert_exact_replay "$late_recording"
count_distinct_frames() { cksum "$1"/frame_*.png | cut -d' ' -f1 | sort -u | wc -l; }
(($(count_distinct_frames full.replay) > $(count_distinct_frames full)))
# An event's name is length-prefixed, which distinguishes it from the same word in a preset's text.
for event in macro2.value render.exposure attractor disc pointer; do
    LC_ALL=C grep -qaP -- "\\x$(printf %02x ${#event})\\0\\0\\0\\Q$event\\E" full/performance.take || fail_test "the take has no $event event"
done
grep -qaF '#ff0000,#00ff00' full/performance.take || fail_test "the take has no palette edit"
"$orbitone" render --take orbitone-*.take --fps 5 --out by-key 2>>log
has_frames by-key 1

start_app classic --input demo --size 64x36 --fps 10 --record crashed
wait_until has_frames crashed 20
wait_until "$orbitone" render --take crashed/performance.take --start 1.5 --duration 0.1 --out early
kill -KILL "$app_pid"
expect_exit_status 137
"$orbitone" render --take crashed/performance.take --out recovered 2>>log
wait_for_log_line 'is truncated'
has_frames recovered 15
