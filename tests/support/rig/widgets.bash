# Finds the panel's widgets by name and clicks them with real X events. Source it after live.bash.
# src/ui/widgets/widget_names.hpp describes the names, and src/ui/widget_layout.hpp the file.
# shellcheck shell=bash
export ORBITONE_WIDGET_LAYOUT_FILE=$PWD/widgets.tsv
hover_count=0

# Prints "X Y" of the centre of widget $1 in the last frame of the panel. Fails if the widget is not visible,
# or if that frame was drawn before window $2 was resized.
find_widget() {
    local window_size
    window_size=$(xdotool getwindowgeometry "$2" | awk '$1 == "Geometry:" { print $2 }')
    name=$1 awk -F '\t' -v window_size="$window_size" '
        $1 == "canvas" && $2 "x" $3 != window_size { exit }
        $1 == "widget" && $6 == ENVIRON["name"] { print int($2 + $4 / 2), int($3 + $5 / 2); found = 1; exit }
        END { exit !found }' "$ORBITONE_WIDGET_LAYOUT_FILE"
}

# Moves the pointer to widget $1 in window $2. Succeeds once the panel has processed that move, and therefore
# all earlier input, with the widget still there.
try_hover_widget() {
    local centre x y
    centre=$(find_widget "$1" "$2") || return
    read -r x y <<<"$centre"
    x=$((x + hover_count % 2)) # consecutive clicks on one widget still move the pointer
    xdotool mousemove --window "$2" "$x" "$y"
    grep -qx "pointer"$'\t'"$x"$'\t'"$y" "$ORBITONE_WIDGET_LAYOUT_FILE" && [[ $(find_widget "$1" "$2") == "$centre" ]]
}

# Waits until the pointer is on widget $1. The panel is in $panel_window if that is set, and otherwise in $window.
hover_widget() {
    hover_count=$((hover_count + 1))
    wait_until try_hover_widget "$1" "${panel_window:-${window:?}}"
}

# Clicks widget $1 with button $2, by default the left one.
click_widget() { hover_widget "$1" && xdotool click "${2:-1}"; }

# Drags from the centre of widget $1 by $3, $4 pixels, with button $2.
drag_widget() { hover_widget "$1" && xdotool mousedown "$2" mousemove_relative -- "$3" "$4" mouseup "$2"; }

# Confirms the quit dialog, and waits for the program to exit.
confirm_quit() {
    click_widget 'Quit Orbitone?/Quit'
    expect_exit_status 0
}
