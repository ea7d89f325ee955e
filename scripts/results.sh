#!/usr/bin/env bash
# Usage: results.sh DATA [SEED...]
# Prints the table of docs/results.md: each seed with Independence on and off. Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

data=${1:?Name the data: a folder of IDX files, or mnist-sample}
shift
(($#)) || set -- 0 1 2
install_packages jq time
build_target disenib
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

echo '| Seed | Independence | Accuracy | I(T;Y) | I(X;T) | Audit | Critic | MSE | Swap | Seconds | Peak MB |'
echo '| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |'
for independence in on off; do
    settings=()
    [[ $independence == on ]] || settings=(--set independence_weight=0)
    for seed in "$@"; do
        seconds=$(/usr/bin/time -f %M -o "$work/kilobytes" "$build/bin/disenib" train --data "$data" --seed "$seed" \
            "${settings[@]}" --out "$work/run.disenib" --force --json | jq .seconds)
        read -ra figures < <("$build/bin/disenib" evaluate "$work/run.disenib" --json |
            jq -r '[.accuracy, .i_ty, .i_xt, .i_st_audit, .i_st_critic, .reconstruction_mse, .swap_accuracy] | @tsv')
        LC_ALL=C printf '| %d | %s | %.4f | %.3f | %.3f | %.2f | %.2f | %.4f | %.3f | %.0f | %d |\n' \
            "$seed" "$independence" "${figures[@]}" "$seconds" $(($(<"$work/kilobytes") / 1000))
    done
done
