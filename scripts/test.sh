#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to ctest. It needs no display.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

# One test needs a locale with a decimal comma, and one runs the program on an X server of its own.
install_packages locales xvfb openbox xdotool
build_target all
cd "$root"
ctest --preset release --parallel "$(nproc)" "$@"
