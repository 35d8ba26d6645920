# Setup and helpers for the scripts in tests/e2e. Each runs inside with-virtual-audio, with the program's path
# as $1. This file starts a private X server and changes to a temporary directory. Tests wait for conditions
# and never assert on elapsed time, so they pass on slow machines. Variables to set before sourcing it:
#   needs_midi=1        run inside with-virtual-midi
#   screen_size=WxH     the size of the Xvfb screen (default 640x360)
#   needs_monitors=1    use Xorg's dummy driver, whose outputs xrandr can connect and disconnect
set -euo pipefail

rig_directory=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
[[ -z ${needs_midi-} || -n ${VIRTUAL_MIDI-} ]] || exec "$rig_directory/with-virtual-midi" "$0" "$@"

# shellcheck disable=SC2034  # used by the tests
data_directory=$rig_directory/../data
orbitone=$(realpath "$1")
build_directory=$(dirname "$orbitone")
temp_directory=$(mktemp -d -t 'Größe 音楽 %d.XXXXXX')
cd "$temp_directory"
export XDG_CONFIG_HOME=$temp_directory DBUS_SESSION_BUS_ADDRESS=disabled:
touch log

clean_up() {
    local status=$?
    ((status == 0)) || cat "$temp_directory/log" >&2
    kill ${app_pid:+"$app_pid"} 2>/dev/null || true
    jobs -p | xargs -r kill 2>/dev/null || true
    jobs -p | xargs -r kill -CONT 2>/dev/null || true
    wait
    rm -rf "$temp_directory"
}
trap clean_up EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

fail_test() {
    echo "failed: $*" >&2
    exit 1
}

# Retries the command until it succeeds. Fails after 90 s, or as soon as the program has exited.
wait_until() {
    local deadline=$((SECONDS + 90))
    until "$@" &>/dev/null; do
        [[ -z ${app_pid-} ]] || kill -0 "$app_pid" 2>/dev/null || "$@" &>/dev/null || fail_test "orbitone exited while waiting for: $*"
        ((SECONDS < deadline)) || fail_test "timeout after 90 s waiting for: $*"
        sleep 0.05
    done
}

# Waits for a log line that contains $1, after the line that the previous call matched.
wait_for_log_line() {
    wait_until find_log_line "$1"
    log_line_number=$(find_log_line "$1")
}
find_log_line() { awk -v after="$log_line_number" -v text="$1" 'NR > after && index($0, text) { print NR; found = 1; exit } END { exit !found }' log; }

# Starts the program with the given options and focuses its window. `preload_library` is its LD_PRELOAD.
start_app() {
    log_line_number=0
    : >log
    LD_PRELOAD=${preload_library-${LD_PRELOAD-}} "$orbitone" --particles 8k --governor off --stats stats.json "$@" 2>>log &
    app_pid=$!
    wait_for_log_line 'preset 1/'
    window=$(xdotool search --sync --onlyvisible --name '^Orbitone')
    xdotool windowfocus --sync "$window"
}

# Waits for the program to exit, and asserts that its exit status is $1.
expect_exit_status() {
    local status=0
    wait "$app_pid" || status=$?
    app_pid=
    ((status == $1)) || fail_test "exit status $status, expected $1"
}

quit_app() {
    xdotool key ctrl+q
    expect_exit_status 0
}

# Starts virtual_controller, which sends OSC to $osc_port. See its source for the commands.
osc_port=$((20000 + $$ % 10000))
start_controller() { coproc CONTROLLER { exec "$build_directory/virtual_controller" "$osc_port" 2>/dev/null; }; }
# Sends one command to virtual_controller and waits for its acknowledgement.
send_to_controller() {
    echo "$*" >&"${CONTROLLER[1]}"
    read -r -u "${CONTROLLER[0]}" _
}

config_contains() { grep -rqE --exclude='*.part' -- "$1" "$XDG_CONFIG_HOME/orbitone/$2"; }

title_contains() { xdotool getwindowname "$window" | grep -- "$1"; }

assert_stats() { jq -en "input | $1" stats.json >/dev/null || fail_test "stats do not satisfy $1: $(cat stats.json)"; }

# Takes a screenshot with the S key and sets $screenshot_file and $screenshot_checksum.
take_screenshot() {
    xdotool key s
    wait_for_log_line 'saved orbitone-'
    screenshot_file=$(sed -n "${log_line_number}s/^saved //p" log)
    screenshot_checksum=$(cksum <"$screenshot_file")
}
frame_differs_from() { take_screenshot && [[ $screenshot_checksum != "$1" ]]; }
frame_equals() { take_screenshot && [[ $screenshot_checksum == "$1" ]]; }
is_frame_stable() { frame_equals "$screenshot_checksum"; }

# Prints the number of distinct gray levels in the screen region with size $1 (WxH) at position $2 (X,Y).
count_gray_levels() {
    ffmpeg -v error -f x11grab -video_size "$1" -i "$DISPLAY+$2" -frames:v 1 -f rawvideo \
        -pix_fmt gray - | od -An -v -tu1 -w1 | uniq | sort -u | wc -l
}

get_png_size() { od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{ print $1 "x" $2 }'; }
count_frames() { find "$1" -name 'frame_*.png' | wc -l; }
has_frames() { (($(count_frames "$1") >= $2)); }

# Writes $1 seconds of the demo track to demo/audio.wav.
make_demo_audio() { "$orbitone" render --out demo --duration "$1" --fps 1 --size 16x16 --particles 1k 2>>log; }

# A static preset: only the audio level changes the frame, by rolling the camera.
cat >still.toml <<'END'
version = 1
route = [{ from = "level", to = "camera.roll", amount = 90 }]
motion = { speed = 0 }
emit = { from = "box", life_min = 0, life_max = 0 }
post = { dither = 0 }
morph = { time = 0 }
END

if [[ -n ${needs_monitors-} ]]; then
    Xorg -displayfd 3 -config "$rig_directory/xorg-dummy.conf" -logfile xorg.log -nolisten tcp -noreset -novtswitch \
        -sharevts 3>display 2>/dev/null &
else
    Xvfb -displayfd 3 -screen 0 "${screen_size:-640x360}x24" -nolisten tcp -noreset 3>display 2>/dev/null &
fi
wait_until test -s display
DISPLAY=:$(<display)
export DISPLAY
unset WAYLAND_DISPLAY
