#!/usr/bin/env bash
# Builds the Debian package in build/release, and checks it.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages dpkg-dev file lintian
build_target disenib
cd "$build"
cpack
lintian --fail-on error disenib_*.deb
