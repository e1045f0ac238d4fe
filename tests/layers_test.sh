#!/usr/bin/env bash
# Each folder includes only its own layer and those below it, and the engine no host library.
set -euo pipefail

engine="base puzzles devices formats machines programs"
declare -A may_use=(
    [engine/base]=""
    [engine/puzzles]="base"
    [engine/devices]="base"
    [engine/formats]="base puzzles devices"
    [engine/machines]="base devices"
    [engine/programs]="$engine"
    [frontends/files]="$engine"
    [frontends/ansi]="$engine"
    [frontends/arguments]="$engine files"
    [frontends/door]="$engine files ansi arguments"
    [frontends/paper]="$engine files"
    [frontends/display]="$engine files paper"
    [frontends/replay]="$engine files arguments paper"
    [frontends/desk]="$engine files arguments paper display replay"
    [frontends/terminal]="$engine files ansi arguments display desk"
    [frontends/window]="$engine files arguments paper display desk"
    [frontends/cli]="$engine files arguments paper display replay desk terminal window"
)

status=0
for folder in engine/*/ frontends/*/; do
    folder=${folder%/}
    allowed="${may_use[$folder]?is not a known layer} ${folder#*/}"
    if grep -rnE '#include "' "$folder" | grep -vE "\"(engine|frontends)/(${allowed// /|})/"; then
        echo "^ $folder may use only: $allowed"
        status=1
    fi
done
host='#include <(SDL|cairo|pango|fstream|iostream|filesystem|unistd|sys/)|_clock::now|getenv'
if grep -rnE "$host" engine; then
    echo "^ the engine must not reach the host"
    status=1
fi
exit $status
