#!/usr/bin/env bash
# Remakes what is bundled as recorded: the run that the window opens on, and the sweep of the lesson on beta.
# Both are the classroom preset on the built-in digits.
set -euo pipefail
scripts=$(dirname "$(readlink -f "$0")")
runs=$scripts/../resources/runs
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$scripts/run.sh" train --out "$work/full.disenib" --evaluate
"$scripts/run.sh" export "$work/full.disenib" --small-copy "$runs/recorded.disenib"
"$scripts/run.sh" sweep --method vib --vary beta=0.001,0.003,0.01,0.03,0.1,0.25,0.5,0.8 --out "$work/sweep"
cp "$work/sweep/summary.json" "$runs/recorded-sweep.json"
