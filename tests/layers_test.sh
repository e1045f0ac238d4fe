#!/usr/bin/env bash
# Each folder includes only the layers below it, and only the right ones reach the host.
set -euo pipefail

engine="base puzzles devices formats machines basic programs"
declare -A may_use=(
    [engine/base]=""
    [engine/puzzles]="base"
    [engine/devices]="base"
    [engine/formats]="base puzzles devices"
    [engine/machines]="base devices formats"
    [engine/basic]="base devices formats machines"
    [engine/programs]="$engine"
    [frontends/common/ansi]="$engine"
    [frontends/common/display]="$engine"
    [frontends/common/paper]="$engine common/display"
    [frontends/common/sound]="base devices formats"
    [frontends/common/run]="$engine common/recording"
    [frontends/common/recording]="$engine common/run"
    [frontends/common/desk]="$engine common/display common/paper common/recording common/run common/sound"
    [frontends/common/frame]="$engine common/desk common/display"
    [frontends/print]="$engine common/display common/paper common/run"
    [frontends/system]="$engine common"
    [frontends/door]="$engine common/ansi system"
    [frontends/terminal]="$engine common system"
    [frontends/window]="$engine common system print"
    [frontends/browser]="$engine common system"
    [frontends/cli]="$engine common system print terminal window"
)

status=0
# forbid REASON PATTERN PATH...
forbid() {
    local found=0
    grep -rnE --include='*.[ch]pp' "$2" "${@:3}" || found=$?
    if ((found != 1)); then
        echo "^ $1"
        status=1
    fi
}

for folder in engine/*/ frontends/*/ frontends/common/*/; do
    folder=${folder%/}
    [[ $folder != frontends/common ]] || continue
    allowed="${may_use[$folder]?is not a known layer} ${folder#*/}"
    if grep -rnE --include='*.[ch]pp' '#include "' "$folder" | grep -vE "\"(engine|frontends)/(${allowed// /|})/"; then
        echo "^ $folder may use only: $allowed"
        status=1
    fi
done

forbid "the engine and the common layer must not reach the host" \
    '#include <(SDL|cairo|pango|glib|fstream|iostream|filesystem|cstdio>)|[Cc]lock::now|getenv' \
    engine frontends/common
forbid "the exporters return bytes, and open no file" '#include <(fstream|filesystem|cstdio>)' \
    frontends/print
forbid "POSIX calls belong in frontends/system" \
    '#include <(unistd|fcntl|poll|termios|spawn|signal\.h|csignal|sys/|netinet/)|STD[A-Z]+_FILENO' \
    --exclude-dir=system engine frontends
forbid "only frontends/system knows the operating system" '_WIN32|__APPLE__|__linux__|<windows\.h>' \
    --exclude-dir=system engine frontends
forbid "only the WAV code uses libsndfile" '#include <sndfile' --exclude-dir=wav engine frontends
forbid "only the HTML code uses Gumbo" '#include <gumbo' --exclude-dir=html engine frontends
forbid "only the book's reader uses toml++" '#include <toml' --exclude-dir=book engine frontends
forbid "the engine is handed its text decoder" '#include <(magic|iconv)\.h' \
    --exclude-dir=system engine frontends
forbid "tapes are not crosswords" 'crossword/' engine/formats/zx81 engine/formats/wav engine/basic
exit $status
