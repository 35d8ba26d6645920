#!/usr/bin/env bash
# A preset, audio file or image that is dropped on the window is loaded; any other file is rejected by name.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

drop_file() { "$build_directory/drop_file" "$window" "$PWD/$1"; }
make_demo_audio 1
cp still.toml dropped.toml
echo 'not a model' >broken.glb

start_app still.toml --size 160x90 --input none
drop_file dropped.toml
wait_for_log_line 'preset 2/2 dropped'
drop_file log
wait_for_log_line 'is not a preset, track, image or model'
drop_file broken.glb
wait_for_log_line 'not changed: '
take_screenshot
drop_file "$screenshot_file"
wait_until config_contains "$screenshot_file" unsaved/live
drop_file demo/audio.wav
wait_for_log_line 'playing audio.wav'
cp "$data_directory/aac.m4a" no_extension
drop_file no_extension
wait_for_log_line 'playing no_extension'
quit_app
assert_stats '.preset == "dropped"'
