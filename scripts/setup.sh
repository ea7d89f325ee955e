# shellcheck shell=bash
# Sourced by the other scripts. Everything that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build/release
conda_prefix=$root/build/conda

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libqcustomplot-dev fonts-dejavu-core
    libopencv-imgproc-dev libgif-dev libcsv-dev libzip-dev zlib1g-dev libyaml-cpp-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei
)
torch_packages=(libtorch-dev libdnnl-dev libonnx-dev libprotobuf-dev libopenblas0-openmp)

apt_get() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2 </dev/null
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

apt_offers() {
    [[ $(apt-cache show "$1" 2>/dev/null) == *Filename:* ]]
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Going on, in the hope that these Debian packages have equals installed: $*" >&2
        return
    fi
    local installed package missing=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    apt_get update
    apt_get install -y --no-install-recommends "${missing[@]}"
}

# DISENIB_LIBTORCH=conda asks for conda-forge's even where apt has one.
apt_has_libtorch() {
    [[ ${DISENIB_LIBTORCH:-} != conda ]] && command -v apt-get >/dev/null &&
        { is_installed libtorch-dev || { apt_get update && apt_offers libtorch-dev; }; }
}

install_libtorch_from_conda() {
    local tool
    if ! tool=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "LibTorch must come from conda-forge here. Install micromamba, or Miniforge (which has mamba and conda)," \
            "put it on the PATH, and run this command again." >&2
        exit 1
    fi
    echo "Installing LibTorch from conda-forge into $conda_prefix" >&2
    rm -rf "$conda_prefix"
    # A CUDA build needs the CUDA toolkit too, so a GPU's driver alone must not select one.
    CONDA_OVERRIDE_CUDA=${CONDA_OVERRIDE_CUDA:-} CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
        "$tool" env create --prefix "$conda_prefix" --file "$root/environment.yml" >&2
    touch "$conda_prefix/.complete"
    rm -rf "$build" # it may be configured for another LibTorch
}

install_build_packages() {
    if [[ ! -f $conda_prefix/.complete ]]; then
        if apt_has_libtorch; then
            install_packages "${torch_packages[@]}"
        else
            install_libtorch_from_conda
        fi
    fi
    install_packages "${build_packages[@]}"
    if [[ ! -f $build/build.ninja ]] && apt_offers qt6-svg-plugins; then # a package of its own from Debian 13 on
        install_packages qt6-svg-plugins
    fi
}

# For the checks of the web page and of the ONNX files.
install_node_packages() {
    command -v npm >/dev/null || install_packages nodejs npm
    local folder=$root/tests/exports
    [[ $folder/node_modules -nt $folder/package-lock.json ]] || npm ci --ignore-scripts --prefix "$folder" >&2
}

# Takes a preset of CMake, and further options.
configure() {
    local options=()
    [[ ! -f $conda_prefix/.complete ]] || options=("-DDISENIB_TORCH_ROOT=$conda_prefix")
    cmake -S "$root" "${options[@]}" --preset "$@" >&2
}

# Says nothing when the target is up to date. The lock lets several scripts start at once.
build_target() {
    mkdir -p "$root/build"
    (
        flock 9
        install_build_packages
        [[ -f $build/build.ninja ]] || configure release
        if [[ -x $build/bin/disenib ]]; then
            cmake --build "$build" --target "$1" --parallel "$(nproc)" |
                { grep --line-buffered -vE 'no work to do|Re-checking globbed' || true; }
        else
            echo "Building for the first time, which takes 3 to 8 minutes on two cores."
            NINJA_STATUS='[%p, step %f of %t, %e s] ' cmake --build "$build" --target "$1" --parallel "$(nproc)"
        fi
    ) 9>"$root/build/.lock" >&2 </dev/null
}
