#!/usr/bin/env bash
# Remakes all that is bundled as recorded, with the classroom preset on the built-in digits: the run that the window
# opens on, its twin with Independence off, two runs on coloured digits, a sweep of beta, and short runs on few images.
set -euo pipefail
scripts=$(dirname "$(readlink -f "$0")")
runs=$scripts/../resources/runs
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$scripts/run.sh" train --out "$work/recorded.disenib" --evaluate
"$scripts/run.sh" train --out "$work/recorded-twin.disenib" --evaluate --set independence_weight=0
"$scripts/run.sh" train --out "$work/recorded-colour.disenib" --evaluate --data coloured-mnist
"$scripts/run.sh" train --out "$work/recorded-shortcut.disenib" --evaluate --data coloured-mnist --colour-agreement 0.99
"$scripts/run.sh" sweep --method vib --vary beta=0.001,0.003,0.01,0.03,0.1,0.25,0.5,0.8 \
    --out "$work/sweep"
"$scripts/run.sh" sweep --vary method=disenib,vib --vary train_images=100,300,1000 --steps 600 \
    --out "$work/few"
mkdir "$work/new"
for name in recorded recorded-{twin,colour,shortcut}; do
    "$scripts/run.sh" export "$work/$name.disenib" --small-copy "$work/new/$name.disenib"
done
cp "$work/sweep/summary.json" "$work/new/recorded-sweep.json"
cp "$work/few/summary.json" "$work/new/recorded-few.json"
cp "$work"/new/* "$runs"
