#!/usr/bin/env bash
# Usage: results.sh DATA on|off SEED...
# Prints rows for the first table of docs/results.md, with Independence on or off. The runs stay in build/results.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

data=${1:?Name the data}
independence=${2:?Say on or off}
shift 2
settings=()
[[ $independence == on ]] || settings=(--set independence_weight=0)
install_packages jq time
build_target disenib
mkdir -p "$root/build/results"

echo '| Seed | Independence | Accuracy | I(T;Y) | I(X;T) | Audit | MSE | Swap | Judge | Seconds | Peak MB |'
for seed in "$@"; do
    run=$root/build/results/$(basename "$data")-$independence-$seed
    seconds=$(/usr/bin/time -f %M -o "$run.kilobytes" "$build/bin/disenib" train --data "$data" --seed "$seed" \
        "${settings[@]}" --out "$run.disenib" --force --json | jq .seconds)
    "$build/bin/disenib" evaluate "$run.disenib" --json >"$run.json"
    read -ra figures < <(jq -r '[.accuracy, .i_ty, .i_xt, .i_st_audit, .reconstruction_mse, .swap_accuracy,
        .swap_judge_accuracy] | @tsv' "$run.json")
    LC_ALL=C printf '| %d | %s | %.4f | %.3f | %.3f | %.2f | %.4f | %.3f | %.3f | %.0f | %d |\n' \
        "$seed" "$independence" "${figures[@]}" "$seconds" $(($(<"$run.kilobytes") / 1000))
done
