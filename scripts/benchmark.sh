#!/usr/bin/env bash
# Usage: benchmark.sh DATA WindowBenchmark|ModelBenchmark|LoadingBenchmark [FUNCTION...]
# Prints the figures of docs/results.md that need the window or pictures. Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

export DISENIB_DATA=${1:?Name the data: a folder of IDX files, or mnist-sample}
export QTEST_FUNCTION_TIMEOUT=3600000
shift
install_packages xvfb xauth
build_target benchmarks
xvfb-run --auto-servernum --server-args '-screen 0 1400x900x24' "$build/bin/benchmarks" "$@"
