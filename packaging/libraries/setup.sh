# Sourced by the ports' build scripts, after scripts/setup.sh.

libraries=$root/build-libraries
port_packages=(meson ninja-build gcc libc6-dev make patch patchutils bzip2 xz-utils binutils-source
    libcglm-dev fonts-inter fonts-stix)

# build_libraries web|windows
build_libraries() {
    local here=$root/packaging/libraries recipe
    if ! cmp -s "$here/sources.txt" "$libraries/source/sources.txt"; then
        say "Fetching the libraries' sources"
        rm -rf "$libraries/web" "$libraries/windows"
        "$here/fetch" "$libraries"
    fi
    # A checkout changes the times of files, so their contents say whether to start again.
    recipe=$(cat "$here"/{Makefile,"$1"*,config/*} | sha256sum)
    if [ "$(cat "$libraries/$1/recipe" 2>/dev/null)" != "$recipe" ]; then
        say "Building the libraries for $1, which takes a few minutes the first time"
        rm -rf "${libraries:?}/$1"
        mkdir "$libraries/$1"
        echo "$recipe" >"$libraries/$1/recipe"
    fi
    quietly make -s -j "$(nproc)" -C "$libraries" -f "$here/Makefile" PORT="$1"
}

# configure_port web|windows [MESON OPTION]...
configure_port() {
    local port=$1 cross=()
    shift
    if [ ! -f "$root/build-$port/build.ninja" ]; then
        cross=(--cross-file "$root/packaging/$port/cross.ini")
    fi
    configure "build-$port" "${cross[@]}" -Dtests=disabled -Dlibraries="$libraries/$port" "$@"
}

# print_notices FOLDER...: the licences of Pendula and of all that a port has built in.
print_notices() {
    local file
    cat "$root/packaging/libraries/notices.txt"
    for file in "$root"/{LICENSE,third_party/{Inter,STIX,cglm}.txt} \
        "$libraries"/source/{sdl/LICENSE.txt,freetype/docs/FTL.TXT,harfbuzz/COPYING} \
        "$libraries"/source/{fribidi/COPYING,cairo/COPYING,pixman/COPYING,png/LICENSE} \
        "$libraries"/source/{zlib/README,expat/expat/COPYING,epoxy/COPYING} "$@"; do
        printf '\n\n======== %s\n\n' "$(basename "$(dirname "${file/\/docs\//\/}")")/${file##*/}"
        tr -d '\r\f' <"$file"
    done
}
