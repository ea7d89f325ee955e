#!/usr/bin/env bash
# Installs what is missing, builds, and runs disenib with these arguments in the caller's folder.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

build_target disenib
exec "$build/bin/disenib" "$@"
