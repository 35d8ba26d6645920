#!/usr/bin/env bash
# The main use case: microphone input, drawn in a window by the splat renderer and recorded.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

make_demo_audio 4
start_app --size 320x180 --record show --fps 30
wait_for_log_line "listening to input 'default'"
paplay demo/audio.wav
quit_app

frame_count=$(count_frames show)
assert_stats ".renderer == \"splat\" and .preset == \"orbit\" and .audio_peak > 0.5 and .frames == $frame_count"
[[ $(get_png_size "show/$(printf 'frame_%06d.png' $((frame_count - 1)))") == 320x180 ]]
(($(cksum show/*.png | cut -d' ' -f1 | sort -u | wc -l) > 1))

# The recorded audio has the duration of the frames, and contains the kicks that were played.
"$orbitone" analyze show/audio.wav --out analysis
row_count=$(wc -l <analysis/audio.csv)
((row_count - 1 >= 2 * frame_count - 1 && row_count - 1 <= 2 * frame_count + 1))
(($(wc -l <analysis/audio.kick) >= 4))
