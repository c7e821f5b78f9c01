#!/usr/bin/env bash
# sdl_names.sh SOURCE VERSION: prints each name in SOURCE that SDL's headers date after VERSION.
set -euo pipefail
headers=$(pkg-config --variable=includedir sdl2)/SDL2

# A note, such as "available since SDL 2.0.22", is in the comment before what it dates.
awk -v oldest="$2" '
    function rank(version, parts) {
        split(version, parts, ".")
        return parts[2] * 1000 + parts[3]
    }
    match($0, /available since SDL 2\.[0-9]+\.[0-9]+/) {
        since = substr($0, RSTART, RLENGTH)
        sub(/.* /, "", since)
    }
    /^(extern|#define)/ {
        declaration = $0
        sub(/.*SDLCALL/, "", declaration)
        if (rank(since) > rank(oldest) && match(declaration, /SDL_[A-Za-z0-9_]+/)) {
            print substr(declaration, RSTART, RLENGTH)
        }
        since = ""
    }' "$headers"/*.h | grep -rhowFf - "$1" | sort -u
