#!/usr/bin/env bash
# A quiet Wine of our own, with no offers to download Mono or Gecko.
export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/fanfold/wine
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
if [[ ! -f $WINEPREFIX/system.reg ]]; then
    DISPLAY='' wineboot --init &>/dev/null
    wineserver --wait
fi
# Wine links Documents and its like to the user's own folders.
find "$WINEPREFIX/drive_c/users" -type l -delete -exec mkdir {} \;
