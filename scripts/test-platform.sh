#!/usr/bin/env bash
# Usage: test-platform.sh debian13|conda|clang [CTEST_ARGUMENT...]
# Runs the README's two commands on a copy of the source in build/platforms. Deleting that folder starts afresh.
#   debian13  in a Debian 13 from debootstrap, which needs root. DEBIAN_MIRROR may name another mirror.
#   conda     with conda-forge's LibTorch
#   clang     with Clang 19, in a Debug build
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

platform=${1:-}
shift || true
place=$root/build/platforms/$platform
commands='scripts/run.sh train --data mnist-sample --steps 100 --force --out build/trial.disenib && scripts/test.sh "$@"'

# The files keep their times, so that a second call builds only what has changed.
copy_source() {
    mkdir -p "$1"
    find "$1" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --ignore-failed-read --null -T - -cf - | tar -C "$1" -xf -
}

case $platform in
debian13)
    if [[ ! -f $place/.complete ]]; then
        install_packages debootstrap
        mkdir -p "$place"
        debootstrap --variant=minbase trixie "$place" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
        touch "$place/.complete"
    fi
    copy_source "$place/source"
    # The mounts belong to a namespace of their own, and end with it.
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount bash -ec 'mount --rbind /dev "$0/dev"; mount -t proc proc "$0/proc"; mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i -C /source HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"' \
        "$place" bash -c "$commands" commands "$@"
    ;;
conda)
    copy_source "$place"
    DISENIB_LIBTORCH=conda env -C "$place" bash -c "$commands" commands "$@"
    ;;
clang)
    install_build_packages
    install_packages clang-19 libomp-19-dev
    copy_source "$place"
    # The scripts take whatever is configured in build/release.
    CC=clang-19 CXX=clang++-19 cmake -S "$place" --preset debug -B "$place/build/release" \
        -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    env -C "$place" bash -c "$commands" commands "$@"
    ;;
*)
    echo "Name a platform: debian13, conda or clang." >&2
    exit 2
    ;;
esac
