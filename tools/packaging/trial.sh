#!/usr/bin/env bash
# For the try-* scripts, which use a download away from the checkout.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect PATTERN COMMAND...
expect() {
    local output
    if ! output=$("${@:2}" 2>&1 | tr -d '\0') || ! grep -aqE -- "$1" <<<"$output"; then
        printf '%s\n%s: expected "%s"\n' "$output" "${*:2}" "$1"
        return 1
    fi
}
