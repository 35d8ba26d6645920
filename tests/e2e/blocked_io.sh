#!/usr/bin/env bash
# A blocked standard error, a deleted working directory and a frozen ffmpeg block neither rendering nor quitting.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
program=$orbitone

# Standard error is a full pipe until the window has closed.
mkfifo errors
exec 5<>errors
dd if=/dev/zero of=errors bs=4096 oflag=nonblock 2>/dev/null || true
"$program" classic orbit --input demo --size 64x36 --particles 1k --take first.take 2>errors 5>&- &
app_pid=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Orbitone')
xdotool windowfocus --sync "$window"
wait_until title_contains 'preset 1/2'
xdotool key Right
wait_until title_contains 'preset 2/2'
xdotool key ctrl+q
is_window_closed() { ! xdotool getwindowname "$window"; }
wait_until is_window_closed
exec 6<errors 5>&-
tr -d '\0' <&6 >log
expect_exit_status 0
log_line_number=0
wait_for_log_line 'preset 1/2'
wait_for_log_line 'preset 2/2'
wait_for_log_line 'saved the take'

start_in_subdirectory() { cd deleted && exec "$program" "$@"; }
mkdir deleted
orbitone=start_in_subdirectory start_app classic --input demo --size 64x36 --stats "$temp_directory/stats.json" \
    --record "$temp_directory/recording" --fps 5
rmdir deleted
xdotool key k
wait_for_log_line 'take not started: the working directory no longer exists'
xdotool key s
wait_for_log_line 'screenshot not saved: the working directory no longer exists'
xdotool key shift+r
wait_for_log_line 'recorded '
xdotool key r
wait_for_log_line 'the working directory no longer exists'
xdotool key space
wait_for_log_line paused
xdotool key ctrl+q
expect_exit_status 1

mkdir bin
printf '#!/bin/sh\necho $$ >encoder.pid\nexec "%s" "$@"\n' "$(command -v ffmpeg)" >bin/ffmpeg
chmod +x bin/ffmpeg
PATH=$PWD/bin:$PATH start_app classic --input demo --size 160x90 --fps 20 --record frozen.mp4
wait_until ffmpeg -v error -i frozen.mp4 -frames:v 1 -y first.png
kill -STOP "$(<encoder.pid)"
xdotool key ctrl+q
wait_for_log_line 'ffmpeg made no progress'
expect_exit_status 1
[[ ! -e /proc/$(<encoder.pid) ]]
ffmpeg -v error -i frozen.mp4 -frames:v 1 -f null -
grep -q 'saved the take frozen.take' log
