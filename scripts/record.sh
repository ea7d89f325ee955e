#!/usr/bin/env bash
# Remakes all that is bundled as recorded, with the classroom preset: a run for each way to keep t and s apart, one
# without each other term, two on coloured digits, one on game characters, a sweep of beta, and short runs on few images.
set -euo pipefail
scripts=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/setup.sh
source "$scripts/setup.sh"
install_packages jq
disenib=${DISENIB:-$scripts/run.sh}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir "$work/new"

# MNIST's judge of swaps comes first, because the runs are measured by it.
build_target record_judge
"$build/bin/record_judge" >"$work/judge"
cp "$work/judge" "$root/resources/data/mnist-judge.f32"

# Takes the recording's name, and flags for training.
record() {
    "$disenib" train --out "$work/$1.disenib" "${@:2}"
    "$disenib" export "$work/$1.disenib" --compact "$work/new/$1.disenib"
    "$disenib" export "$work/new/$1.disenib" --results "$work/new/$1.results.json"
}

record recorded
record recorded-critic --set way=critic
record recorded-twin --set independence_weight=0
record recorded-no-prediction --set prediction_weight=0
record recorded-no-reconstruction --set reconstruction_weight=0
record recorded-colour --data coloured-mnist
record recorded-shortcut --data coloured-mnist --colour-agreement 0.99
record recorded-sprites --data sprites

"$disenib" sweep --method vib --vary beta=0.001,0.003,0.01,0.03,0.1,0.25,0.5,0.8 --out "$work/sweep"
cp "$work/sweep/summary.json" "$work/new/recorded-sweep.json"
jq --raw-output '.runs[] | "\(.name) \(.config.beta)"' "$work/sweep/summary.json" | while read -r name beta; do
    "$disenib" export "$work/sweep/$name.disenib" --compact "$work/new/recorded-vib-$beta.disenib"
done

few=(--vary "train_images=100,300,1000" --steps 600)
"$disenib" sweep --vary way=bounds,critic "${few[@]}" --out "$work/few"
"$disenib" sweep --method vib "${few[@]}" --out "$work/few-vib"
jq --compact-output --slurp '.[0] + {runs: map(.runs) | add}' "$work"/few{,-vib}/summary.json >"$work/new/recorded-few.json"

cp "$work"/new/* "$scripts/../resources/runs"
