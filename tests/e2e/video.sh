#!/usr/bin/env bash
# A live video has the expected duration and a take. A closed or stalled stream reader does not stop the program.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$(realpath "$0")")/../support/rig/live.bash"

run_live() { "$orbitone" classic --input demo --size 160x90 --particles 4k --fps 20 --stats stats.json "$@" 2>>log; }
assert_duration() {
    ffprobe -v error -show_entries stream=duration -of json "$1" |
        jq -en "input.streams | length == 2 and all(.duration | tonumber - $2 | fabs < 0.05)" >/dev/null
}

run_live --duration 1 --record show.mp4
assert_duration show.mp4 1
"$orbitone" render --take show.take --out again.mov --size 320x180 2>>log
assert_duration again.mov 1

run_live --duration 1 --record - | ffmpeg -v error -i - piped.mov
assert_duration piped.mov 1

run_live --duration 1 --record - | head -c 100 >/dev/null
grep -q 'its reader has closed it' log
assert_stats '.ticks > 1'

# A reader that never reads.
mkfifo stalled
exec 5<>stalled
run_live --duration 1 --record - >stalled
grep -q 'its reader has stalled' log
