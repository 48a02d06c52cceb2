#!/usr/bin/env bash
# Usage: libraries.sh CACHE
#
# Fetches a cross-compiler into CACHE/tools, and builds the libraries for Windows into CACHE/prefix, all static.
# A step is skipped while its recipe and its source are as when it last ended well. An interrupted one resumes.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
readonly here cache=$1
readonly prefix=$cache/prefix

fail() {
    echo "$*" >&2
    exit 1
}

tools() {
    command -v micromamba >/dev/null ||
        fail "The compiler for Windows comes from conda-forge. Install micromamba, and run this again."
    local -a packages
    mapfile -t packages < <(awk '!/^#/ { print $1 }' "$here/tools.txt")
    micromamba create --yes --quiet --prefix "$cache/tools" --override-channels --channel conda-forge "${packages[@]}"
    local package sum
    while read -r package sum; do
        [[ $(jq -r .sha256 "$cache/tools/conda-meta/${package//=/-}.json") == "$sum" ]] ||
            fail "$package does not have the checksum in $here/tools.txt."
    done < <(grep -v '^#' "$here/tools.txt")
}

# Usage: unpack NAME. Leaves the source in CACHE/sources/NAME. It comes from the Debian mirror that apt uses.
unpack() {
    local -r folder=$cache/sources/$1
    local sum path mirror
    read -r _ sum path < <(grep "^$1 " "$here/sources.txt")
    [[ -f $folder/.unpacked-$sum ]] && return
    local -r archive=$cache/downloads/${path##*/}
    if ! sha256sum --check --status <<<"$sum $archive" 2>/dev/null; then
        # shellcheck disable=SC2016 # apt fills in the field.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        [[ $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update."
        /usr/lib/apt/apt-helper download-file "${mirror}pool/main/$path" "$archive" "SHA256:$sum"
    fi
    rm -rf "$folder" "$folder.new" "$cache/build/$1"
    mkdir -p "$folder.new"
    tar --no-same-owner -xf "$archive" -C "$folder.new"
    local -ra top=("$folder.new"/*)
    if ((${#top[@]} == 1)); then mv "${top[0]}" "$folder" && rm -r "$folder.new"; else mv "$folder.new" "$folder"; fi
    touch "$folder/.unpacked-$sum"
}

# Usage: library NAME [CMAKE_ARGUMENT...]. A folder NAME beside this script replaces the library's own build.
library() {
    local -r name=$1
    local project=$cache/sources/$name
    [[ -d $here/$name ]] && project=$here/$name
    unpack "$name"
    cmake -S "$project" -B "$cache/build/$name" -G Ninja --toolchain "$cache/toolchain.cmake" --no-warn-unused-cli \
        --log-level=WARNING -Wno-dev -Wno-deprecated -DSOURCE="$cache/sources/$name" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_MESSAGE=NEVER -DBUILD_SHARED_LIBS=OFF -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w" "${@:2}"
    cmake --build "$cache/build/$name" --parallel "$(nproc)" --target install
}

# Usage: qt_module NAME [CMAKE_ARGUMENT...]
qt_module() {
    library "$@" -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
}

zlib() { library zlib; }

icu() { library icu; }

libzip() {
    library libzip -DENABLE_{BZIP2,COMMONCRYPTO,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF \
        -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF
}

libxlsxwriter() { library libxlsxwriter; }

# Its headers forget <cstdint>, which GCC 13 no longer brings along.
rapidcheck() { library rapidcheck -DRC_ENABLE_RTTI=ON -DCMAKE_CXX_FLAGS="-include cstdint"; }

# Debian's source has no headers for pen tablets, and MinGW's stack clash protection crashes the compiler.
# The rest is what ShuffleScope does not use.
qtbase() {
    qt_module qtbase -DINPUT_opengl=no -DFEATURE_{icu,system_zlib}=ON -DCMAKE_CXX_FLAGS=-DU_STATIC_IMPLEMENTATION \
        -DFEATURE_{tabletevent,stack_clash_protection}=OFF \
        -DFEATURE_{dbus,network,pkg_config,printsupport,sql,xml}=OFF \
        -DFEATURE_{direct2d1_1,ico,jpeg,textmarkdownwriter,textodfwriter,timezone,vulkan}=OFF \
        -DFEATURE_{calendarwidget,colordialog,columnview,commandlinkbutton,datawidgetmapper,datetimeedit,dial}=OFF \
        -DFEATURE_{fontcombobox,fontdialog,lcdnumber,mdiarea,splashscreen,undoview,wizard}=OFF \
        -DFEATURE_style_{windows11,windowsvista}=OFF
}

qtsvg() { qt_module qtsvg; }

qtcharts() { qt_module qtcharts; }

qscintilla() { library qscintilla; }

# Only headers are needed, and Debian 12's package of version 3.3.0 has them.
tomlplusplus() {
    local -r sum=54cb878229b6d56b7988e864f823725c6a413ff989b560fc3077d8f6522e1e7d
    [[ $(find /usr/include/toml++ -type f | LC_ALL=C sort | xargs cat | sha256sum) == "$sum "* ]] ||
        fail "/usr/include/toml++ is not Debian 12's toml++ 3.3.0."
    cp -r /usr/include/toml++ "$prefix/include"
    mkdir -p "$prefix/lib/cmake/tomlplusplus"
    # shellcheck disable=SC2016 # CMake fills in the variable.
    echo 'add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
target_include_directories(tomlplusplus::tomlplusplus INTERFACE "${CMAKE_CURRENT_LIST_DIR}/../../../include")' \
        >"$prefix/lib/cmake/tomlplusplus/tomlplusplusConfig.cmake"
}

# micromamba keeps these only in its own cache, which may be cleaned.
runtime_licences() {
    local folder
    jq -r .extracted_package_dir "$cache"/tools/conda-meta/mingw-w64-*-{crt,headers,winpthreads}-*.json |
        while read -r folder; do find "$folder/info/licenses" -name 'COPYING*' -type f -exec cat {} +; done \
            >"$prefix/mingw-w64-licences.txt"
}

# What a step's result depends on. The steps before it count too, since it is built on them.
recipe() {
    declare -f "$1"
    grep -h "^$1 " "$here/sources.txt" || [[ $1 != tools ]] || cat "$here/tools.txt"
    [[ ! -d $here/$1 ]] || cat "$here/$1"/*
}

mkdir -p "$cache"/{done,downloads,sources}
# Qt records the toolchain file's path, so the cache has a copy that outlives this checkout.
{ echo "set(WINDOWS_CACHE \"$cache\")" && cat "$here/toolchain.cmake"; } >"$cache/toolchain.new"
cmp -s "$cache"/toolchain.{new,cmake} || cp "$cache"/toolchain.{new,cmake}
rm "$cache/toolchain.new"

sum=
for step in tools zlib icu qtbase qtsvg qtcharts qscintilla libzip libxlsxwriter rapidcheck tomlplusplus \
    runtime_licences; do
    sum=$({ echo "$sum" && recipe "$step"; } | sha256sum)
    [[ -f $cache/done/$step && $(<"$cache/done/$step") == "$sum" ]] && continue
    echo "For Windows: $step" >&2
    "$step"
    echo "$sum" >"$cache/done/$step"
done
