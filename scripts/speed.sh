#!/usr/bin/env bash
# Usage: [PYTHON=a-python-with-torch] [EARLIER=another-disenib] speed.sh [MNIST_FOLDER [ROUNDS]]
# Prints the table of speeds in docs/results.md. Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

data=${1:-$root/resources/data/mnist}
python=${PYTHON:-python3}
"$python" -c 'import torch' 2>/dev/null || {
    echo "$python has no PyTorch. Set PYTHON to one that has." >&2
    exit 1
}
install_packages xvfb xauth
for target in disenib benchmarks step_benchmark; do
    build_target "$target"
done
exec "$python" "$root/scripts/speed.py" "$build/bin" "$data" "${2:-3}"
