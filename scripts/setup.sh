# Sourced by the other scripts: the packages that each job needs, and how a build folder is made.
# All that it prints goes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/.." && pwd)

# By their Debian and Ubuntu names.
build_packages=(meson ninja-build pkg-config gcc libc6-dev libsdl2-dev libcglm-dev
    libepoxy-dev libpng-dev libcairo2-dev libfreetype-dev libharfbuzz-dev libfribidi-dev
    libfontconfig-dev libunibreak-dev libthai-dev libexpat1-dev fonts-inter fonts-stix
    libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri)
test_packages=("${build_packages[@]}" libcmocka-dev libx11-dev xvfb xdotool locales ffmpeg
    poppler-utils libxml2-utils groff-base fonts-noto-core fonts-wqy-microhei
    x11-xkb-utils jwm xfonts-base desktop-file-utils)
clang_packages=(clang libclang-rt-dev)

say() {
    echo "$*" >&2
}

# A package may also be present under another name that provides it.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }'
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        if [ ! -f "$root/build/build.ninja" ]; then
            say "This is not Debian or Ubuntu. Install your system's equivalents of: $*"
        fi
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(printf '%s\n' "$@" | grep -vxFf <(installed_packages))
    if [ ${#missing[@]} = 0 ]; then
        return
    fi
    say "Installing ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may well have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null; then
        say "The packages could not be installed. As root, run: apt-get install ${missing[*]}"
        return 1
    fi
}

# Runs a command, and shows its output only if it fails, less ninja's progress.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        grep -v '^\[[0-9]*/[0-9]*\] ' <<<"$output" >&2
        return 1
    fi
}

# configure FOLDER [MESON OPTION]...
configure() {
    local folder=$root/$1
    shift
    if [ ! -f "$folder/build.ninja" ]; then
        quietly meson setup "$@" "$folder" "$root"
    elif [ $# != 0 ]; then
        quietly meson configure "$@" "$folder"
    fi
}

# compile FOLDER [TARGET]...
compile() {
    local folder=$root/$1
    shift
    if [ -t 2 ] && ! ninja -n -C "$folder" "$@" | grep -q 'no work to do'; then
        ninja -k 0 -C "$folder" "$@" >&2 </dev/null
    else
        quietly ninja -k 0 -C "$folder" "$@"
    fi
}

# run_tests FOLDER [MESON TEST OPTION]...
run_tests() {
    local folder=$root/$1
    shift
    # Window tests spend much of their time waiting, so more of them run than there are cores.
    meson test -C "$folder" --no-rebuild --print-errorlogs --num-processes $(($(nproc) + 2)) "$@"
}
