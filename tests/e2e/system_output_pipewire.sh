#!/usr/bin/env bash
# system_output.sh, with PipeWire as the sound server.
directory=$(dirname "$0")
exec "$directory/../support/rig/with-virtual-pipewire" "$directory/system_output.sh" "$@"
