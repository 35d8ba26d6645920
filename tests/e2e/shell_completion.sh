#!/usr/bin/env bash
# Each shell completes commands, options and their values, and the man page has every option.
# shellcheck source=../support/rig/live.bash
source "$(dirname "$0")/../support/rig/live.bash"
PATH=$(dirname "$orbitone"):$PATH

# Each function prints its shell's completions for the last argument.
complete_in_bash() (
    eval "$(orbitone completion bash)"
    set +e
    COMP_WORDS=(orbitone "$@") COMP_CWORD=$#
    _orbitone
    printf '%s\n' "${COMPREPLY[@]}"
)
complete_in_fish() { fish --no-config -c "orbitone completion fish | source; complete -C 'orbitone $*'" | cut -f1; }
complete_in_zsh() {
    zsh -fc 'compdef() {}; _files() {}; compadd() { print -rl -- ${(M)@:#$PREFIX*} }
        source <(orbitone completion zsh); words=(orbitone "$@") CURRENT=$#words PREFIX=$words[-1]; _orbitone' zsh "$@"
}

for completer in complete_in_bash complete_in_fish complete_in_zsh; do
    [[ $($completer doct) == doctor ]]
    [[ $($completer render clas) == classic ]]
    [[ $($completer --fulls) == --fullscreen && -z $($completer bench --fulls) ]]
    [[ $($completer bench --renderer sp) == splat ]]
    [[ $($completer --set render.expos) == render.exposure= ]]
    [[ $($completer --input loopb) == loopback ]]
done

orbitone man | groff -man -ww -Tascii -P-cbou -rHY=0 >page 2>warnings
[[ ! -s warnings ]] || fail_test "$(<warnings)"
for command in live render bench doctor; do
    for option in $(orbitone "$command" --help | grep -oE -- '--[a-z-]+'); do grep -q -- "$option" page; done
done
