# shellcheck shell=bash
# Sourced by the other scripts. Everything that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build/release

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libqcustomplot-dev fonts-dejavu-core
    libtorch-dev libprotobuf-dev libopenblas0-openmp libopencv-imgproc-dev libgif-dev libcsv-dev libzip-dev zlib1g-dev
    libonnx-dev libyaml-cpp-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei
)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Going on, in the hope that these Debian packages have equals installed: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Says nothing when the target is up to date. The lock lets several scripts start at once.
build_target() {
    install_packages "${build_packages[@]}"
    mkdir -p "$build"
    (
        flock 9
        [[ -f $build/build.ninja ]] || cmake -S "$root" --preset release
        cmake --build "$build" --target "$1" --parallel "$(nproc)" |
            { grep --line-buffered -vE 'no work to do|Re-checking globbed' || true; }
    ) 9>"$build/.lock" >&2 </dev/null
}
