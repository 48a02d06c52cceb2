#!/usr/bin/env bash
# Usage: documents.sh CACHE VERSION FOLDER
#
# Writes the manual and the licences into a package's folder, as files that Windows opens at a double-click.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
readonly here cache=$1 version=$2 manual=$3/manual licences=$3/licences
readonly sources=$cache/sources
cd "$here/../.."

mkdir -p "$manual/docs" "$licences"
cp -r docs/images "$manual/docs"
for page in README*.md CHANGELOG.md docs/*.md; do
    language=en
    [[ $page == *.zh-CN.md ]] && language=zh-CN
    pandoc --from gfm --standalone --quiet --lua-filter "$here/manual.lua" --variable lang=$language \
        --variable mainfont=sans-serif --variable fontsize=16px \
        --variable header-includes='<style>body { max-width: 56em } th, td { text-align: left }</style>' \
        --output "$manual/${page%.md}.html" "$page"
done

# Usage: licence NAME FILE...
licence() {
    local file
    for file in "${@:2}"; do
        printf '======== %s\n\n' "${file##*/}"
        cat "$file"
        echo
    done >"$licences/$1.txt"
}

# Qt says who wrote each part that is not its own in a qt_attribution.json, with the licence beside it.
qt_parts() {
    find "$sources"/qtbase/src/{3rdparty,corelib,gui,plugins/platforms/windows} "$sources"/qt{svg,charts}/src \
        -regextype posix-extended -regex '.*/(android|dbus-ifaces|gradle|libjpeg|libpsl|wasm|xcb)' -prune -o \
        -type f -iregex '.*/([^/]*(licen[cs]e|copying)[^/]*|FTL\.TXT|qt_attribution\.json)' -print | sort
}

cp LICENSE "$licences/ShuffleScope.txt"
sed "s/@VERSION@/$version/g" "$here/SOURCE.txt" >"$licences/SOURCE.txt"
mapfile -t files < <(qt_parts)
licence Qt "$sources"/qtbase/LICENSES/{GPL-3.0-only,LGPL-3.0-only}.txt "${files[@]}"
licence QScintilla /usr/share/doc/libqscintilla2-qt6-l10n/copyright
licence ICU "$sources/icu/LICENSE"
licence libxlsxwriter "$sources/libxlsxwriter/License.txt"
licence libzip "$sources/libzip/LICENSE"
licence zlib "$sources/zlib/LICENSE"
licence toml++ /usr/share/doc/libtomlplusplus-dev/copyright
licence Noto-fonts /usr/share/doc/fonts-noto-cjk/copyright
licence NSIS /usr/share/doc/nsis-common/copyright
licence GCC-runtime "$cache/tools/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"
licence MinGW-w64 "$cache/prefix/mingw-w64-licences.txt"
