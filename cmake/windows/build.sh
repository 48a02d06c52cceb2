#!/usr/bin/env bash
# Usage: build.sh package
#        build.sh test [CTEST_ARGUMENT...]
#
# Builds ShuffleScope for Windows in build/windows, and packs it or tests it under Wine.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
readonly here root folder=$root/build/windows cache=${XDG_CACHE_HOME:-$HOME/.cache}/shufflescope/windows

# Usage: build TARGET...
build() {
    "$here/libraries.sh" "$cache"
    export CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    cmake -S "$root" -B "$folder" -G Ninja --toolchain "$cache/toolchain.cmake" --log-level=WARNING --no-warn-unused-cli \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_CROSSCOMPILING_EMULATOR=wine >/dev/null
    cmake --build "$folder" --parallel "$(nproc)" --target "$@" -- -k 0
}

# What the GPL asks a distributor to offer: this project's files, and the source of each library in the programs.
pack_sources() {
    local -r archive=$1
    local -a libraries
    mapfile -t libraries < <(awk '!/^#/ { sub(".*/", "", $3); print $3 }' "$here/sources.txt")
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -cf "$archive" -C "$root" --null --files-from - --transform 's,^,shufflescope/,S'
    tar -rf "$archive" --transform 's,^,libraries/,S' -C "$cache/downloads" "${libraries[@]}" -C "$cache/prefix/include" toml++
}

package() {
    build shufflescope shufflescope-cli
    rm -rf "$folder/packages"
    cpack --config "$folder/CPackConfig.cmake" -B "$folder/packages"
    local -ra zip=("$folder"/packages/*.zip)
    pack_sources "${zip[0]%.zip}-source.tar"
    mv -v "$folder"/packages/shufflescope-* "$root/build"
}

# The user has a Chinese name, and so has every temporary folder. Wine is shown only its own fonts, which have no
# Chinese, so the bundled font must do the work.
run_tests() {
    build all
    echo '<fontconfig><dir>/usr/share/wine/fonts</dir></fontconfig>' >"$folder/fonts.conf"
    export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export WINEPATH=Z:$folder/host-tools FONTCONFIG_FILE=$folder/fonts.conf USER=张老师 LC_ALL=C.UTF-8
    # Wine drops Qt's variables, and hands on those with this prefix in their place.
    export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=Z:$folder/bin/fonts WINEQT_FORCE_STDERR_LOGGING=1
    # Wine's own processes would inherit a test's output and keep CTest waiting, so they are started first.
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    { wineboot && winecfg -v win10; } >"$folder/wineboot.log" 2>&1
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

case $1 in
package) package ;;
test) DISPLAY='' run_tests "${@:2}" ;;
esac
