#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to ctest. It needs no display.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${test_packages[@]}"
build_target all
cd "$root"
ctest --preset release --parallel "$(nproc)" "$@"
