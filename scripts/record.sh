#!/usr/bin/env bash
# Remakes the recorded run that the window opens on: the classroom preset on the built-in digits.
set -euo pipefail
scripts=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$scripts/run.sh" train --out "$work/full.disenib" --seed 0 --threads 1 --evaluate
"$scripts/run.sh" export "$work/full.disenib" --small-copy "$scripts/../resources/runs/recorded.disenib"
