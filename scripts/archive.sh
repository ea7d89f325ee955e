#!/usr/bin/env bash
# Packs the built program with every library that it loads but glibc's, and with their licences.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages patchelf binutils qmake6
name=$("$build/bin/disenib" --version | tr ' ' -)-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
top=$work/$name
cmake --install "$build" --prefix "$top" --strip >/dev/null
mkdir -p "$top/libexec" "$top/licences"
mv "$top/bin/disenib" "$top/libexec"
install "$root/resources/package/launcher.sh" "$top/bin/disenib"
cp "$root/resources/package/fonts.conf" "$root/resources/package/qt.conf" "$top/libexec"

# Copies files into a folder of the archive, and notes where they came from.
add() {
    mkdir -p "$top/$1"
    cp -L "${@:2}" "$top/$1"
    realpath "${@:2}" >>"$work/sources"
}

plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
add lib/plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
for kind in iconengines imageformats platforminputcontexts tls; do
    add "lib/plugins/$kind" "$plugins/$kind"/*.so
done
add share/translations "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qt*_zh_CN.qm
add share/fonts /usr/share/fonts/truetype/{dejavu/DejaVu{Sans,Sans-Bold,SansMono,Serif}.ttf,wqy/wqy-microhei.ttc}
add lib "$(qmake6 -query QT_INSTALL_LIBS)/libssl.so.3" # Qt loads it by name

# The program comes first, so that its choice of BLAS is the one that is kept.
mapfile -t libraries < <(ldd "$top/libexec/disenib" "$top"/lib/libssl.so.3 "$top"/lib/plugins/*/*.so |
    awk 'NR == FNR { sub(".*/", ""); seen[$0]; next } $2 == "=>" && !($1 in seen) { seen[$1]; print $3 }' \
        <(dpkg-query -L libc6) -)
add lib "${libraries[@]}"

# An RPATH, unlike a RUNPATH, also serves the libraries' own needs, unless they have a path themselves.
for library in "$top"/lib/*.so* "$top"/lib/plugins/*/*.so; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
done
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib" "$top/libexec/disenib"

# dpkg knows some files under /usr/lib and others under /lib.
mapfile -t packages < <(sed 'p; s#^/usr/lib/#/lib/#' "$work/sources" | { xargs dpkg-query -S 2>/dev/null || true; } |
    grep -v '^diversion' | cut -d: -f1 | sort -u)
for package in "${packages[@]}"; do
    cp -L "/usr/share/doc/$package/copyright" "$top/licences/$package.txt"
done
cp -rL /usr/share/common-licenses "$top/licences"
dpkg-query -W -f '${Package} is built from the Debian source package ${source:Package} ${source:Version}\n' \
    "${packages[@]}" >"$top/licences/SOURCES.txt"

glibc=$(objdump -p "$top/libexec/disenib" "$top"/lib/*.so* | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
cat >"$top/README.txt" <<END
DisenIB Explorer

Run bin/disenib, from this folder or through a link. It needs glibc $glibc or later ("ldd --version" says which you
have), and X11 or XWayland for the window.

The manual is in share/doc/disenib. The program is GPL-3.0-or-later, and licences/ has its libraries' terms.
END
tar -C "$work" --owner 0 --group 0 -czf "$build/$name.tar.gz" "$name"
echo "Wrote $build/$name.tar.gz, which needs glibc $glibc." >&2
