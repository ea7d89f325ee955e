#!/usr/bin/env bash
# Usage: [PYTHON=a-python] [EARLIER=another-disenib] speed.sh [MNIST_FOLDER [ROUNDS]]
#        [PYTHON=a-python] speed.sh waits [INPUT...]
# Prints the tables of speeds in docs/results.md: training against its peers, or every command and page.
# Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

data=${1:-$root/resources/data/mnist}
python=${PYTHON:-python3}
"$python" -c 'import torch, jax, pandas, PIL' 2>/dev/null || {
    echo "$python lacks PyTorch, JAX, pandas or Pillow. conda-forge has them all. Set PYTHON to one that has." >&2
    exit 1
}
install_packages xvfb xauth
for target in disenib benchmarks step_benchmark; do
    build_target "$target"
done
if [[ $data == waits ]]; then
    exec "$python" "$root/scripts/waits.py" "$build/bin" "$root/build/waits" "${@:2}"
fi
exec "$python" "$root/scripts/speed.py" "$build/bin" "$data" "${2:-3}"
