#!/usr/bin/env bash
# `orbitone doctor` reports each check, with a fix for each one that fails.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

make_demo_audio 1
run_doctor() {
    LD_PRELOAD=$build_directory/libexact_version_driver.so "$orbitone" doctor still.toml --size 64x36 --json "$@" |
        jq 'INDEX(.name)' >report
    assert_report 'all(keys == ["fix", "found", "name", "ok"])'
}
assert_report() { jq -e "$1" report >/dev/null || fail_test "report does not satisfy $1: $(cat report)"; }

MESA_GL_VERSION_OVERRIDE=4.1 run_doctor --input demo/audio.wav
assert_report '.monitors.found | test("640x360")'
assert_report '.gpu.found | test("^llvmpipe.*, OpenGL 4.1.0 Exact, points renderer$")'
assert_report '.input.found | test("peak -?[0-9]+ dB")'
assert_report '.speed.found | test("particles")'
assert_report '.config.ok and .midi.ok and (.disk.found | test("GB free"))'

mkdir -p orbitone/presets
echo 'version = 1 broken' >orbitone/presets/mine.toml
DISPLAY='' run_doctor --input unplugged
assert_report '[.monitors, .input, .config] | all((.ok | not) and .fix != "")'
assert_report '.gpu.found | test(", OpenGL 4.[56].0 Exact, splat renderer$")'
assert_report '.config.found | test("mine.toml:1")'
