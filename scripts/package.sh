#!/usr/bin/env bash
# Builds the Debian package and the archive for any Linux, both in build/release, and checks the package.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

if [[ -f $conda_prefix/.complete ]]; then
    echo "Packages are made from Debian's libraries, and this checkout uses conda-forge's LibTorch." >&2
    exit 1
fi
install_packages dpkg-dev file lintian
build_target disenib
"$root/scripts/archive.sh"
cd "$build"
cpack
lintian --fail-on error disenib_*.deb
