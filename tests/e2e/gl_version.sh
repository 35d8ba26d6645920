#!/usr/bin/env bash
# The window gets the newest context of a driver that returns exactly the version requested.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"

assert_context() {
    local newest_version=$1 expected_renderer=$2
    MESA_GL_VERSION_OVERRIDE=$newest_version LD_PRELOAD=$build_directory/libexact_version_driver.so \
        "$orbitone" still.toml --input none --size 64x36 --particles 1k --duration 0.05 --stats stats.json 2>log
    grep -qx "GPU: $(jq -r .gl_renderer stats.json), OpenGL $newest_version.0 Exact, $expected_renderer renderer" log
    assert_stats ".renderer == \"$expected_renderer\""
    rm stats.json
}

assert_context 4.6 splat
assert_context 3.3 points
