# shellcheck shell=bash
# Sourced by the other scripts. Everything that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build/release
conda_prefix=$root/build/conda

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins libqcustomplot-dev fonts-dejavu-core
    libopencv-imgproc-dev libopencv-imgcodecs-dev
    libgif-dev libcsv-dev libzip-dev libssl-dev zlib1g-dev libyaml-cpp-dev nlohmann-json3-dev libeigen3-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei
    qt6-httpserver-dev qt6-websockets-dev libqrencode-dev
)
# One test needs a locale with a decimal comma, and one runs the program on an X server of its own.
# shellcheck disable=SC2034 # the other scripts read these
test_packages=(locales xvfb openbox xdotool)
# shellcheck disable=SC2034
lint_packages=(clang-format clang-tidy-19 libomp-19-dev shellcheck jq flake8 mypy python3-typeshed python3-yaml)
torch_packages=(libtorch-dev libdnnl-dev libjemalloc-dev libonnx-dev libprotobuf-dev libopenblas0-openmp)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda
}

explain_needs() {
    cat >&2 <<'END'
This system has no apt, so install these with its own package manager, with their headers, and run the command again:
  g++ 12 or later, CMake 3.25, Ninja and pkg-config
  Qt 6.4 or later (base, SVG, HTTP server, image formats and Linguist tools), and QCustomPlot built for Qt 6
  OpenCV (core, imgproc and imgcodecs), giflib, libcsv, libzip, libqrencode, OpenSSL, zlib, yaml-cpp, Eigen
  and nlohmann-json
  LibTorch, ONNX and Protobuf. If micromamba, mamba or conda is on the PATH, these three are fetched for you.
END
}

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
    has_apt || return 0 # configure names what is missing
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
    [[ ${DISENIB_LIBTORCH:-} != conda ]] && has_apt &&
        { is_installed libtorch-dev || { apt_get update && apt_offers libtorch-dev; }; }
}

install_libtorch_from_conda() {
    local tool
    if ! tool=$(conda_tool); then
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

# Without apt, whatever is installed is tried first, and conda-forge's LibTorch second.
find_build_packages() {
    [[ ! -f $build/build.ninja ]] || return 0
    echo "There is no apt here, so the libraries that are installed will be used." >&2
    [[ ${DISENIB_LIBTORCH:-} != conda ]] && configure release && return
    [[ ! -f $conda_prefix/.complete ]] && conda_tool >/dev/null && install_libtorch_from_conda && configure release && return
    explain_needs
    exit 1
}

install_build_packages() {
    if ! has_apt; then
        find_build_packages
        return
    fi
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
            echo "Building for the first time, which takes 2 to 5 minutes on two cores."
            NINJA_STATUS='[%p, step %f of %t, %e s] ' cmake --build "$build" --target "$1" --parallel "$(nproc)"
        fi
    ) 9>"$root/build/.lock" >&2 </dev/null
}
