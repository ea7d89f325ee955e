#!/usr/bin/env bash
# Usage: results.sh NAME [FLAGS OF disenib train]...
# Trains and measures one run, and prints its row for the tables of docs/results.md. It stays in build/results.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

name=${1:?Name the row}
shift
install_packages jq
program=${DISENIB:-$root/scripts/run.sh}
run=$root/build/results/$name
mkdir -p "$root/build/results"

"$program" train "$@" --out "$run.disenib" --force --evaluate >&2
"$program" export "$run.disenib" --latents "$run.npz"
read -ra figures < <("$program" inspect "$run.disenib" --json | jq -r '.figures | [.accuracy, .i_ty, .i_xt,
    .i_st_audit, .noiseless_leak, .reconstruction_mse, .blur, .swap_accuracy] | @tsv')
LC_ALL=C printf '| %s | %.4f | %.3f | %.3f | %.2f | %.2f | %.4f | %.2f | %.4f |\n' "$name" "${figures[@]}"
