#!/usr/bin/env bash
# A preset file is reloaded when it changes; an invalid one is reported and ignored. Ctrl+S edits the file in
# place, and a missing image does not prevent startup.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

start_app still.toml --size 160x90 --input none
take_screenshot
initial_checksum=$screenshot_checksum
cp still.toml good.toml

echo 'render = { exposur = 4 }' >>still.toml
wait_for_log_line "still.toml:$(wc -l <still.toml)"
take_screenshot
[[ $screenshot_checksum == "$initial_checksum" ]]

echo 'render = { exposure = 0 }' >>good.toml
mv good.toml still.toml
wait_for_log_line 'reloaded '
wait_until frame_differs_from "$initial_checksum"
quit_app

mkdir -p orbitone/presets
printf 'version = 1\nshape.image = "logo.png"\n' >orbitone/presets/emblem.toml
cp "$data_directory/commented.toml" .
start_controller
start_app commented.toml emblem --size 160x90 --input none --set render.exposure=0.2 --osc "$osc_port"
wait_until grep "'emblem' plays without this file" log
send_to_controller osc /orbitone/post/bloom 0.5
wait_until config_contains 'bloom = 0.5' unsaved/live
xdotool key ctrl+s
wait_for_log_line 'saved commented.toml'
sed 's/bloom = 0.4/bloom = 0.5/' "$data_directory/commented.toml" | cmp - commented.toml
echo 'toe = 0' >>commented.toml
wait_for_log_line 'reloaded commented.toml'
quit_app
