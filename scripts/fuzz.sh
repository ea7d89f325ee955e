#!/usr/bin/env bash
# Usage: fuzz.sh idx|csv|npz|cifar [SECONDS]
# Runs libFuzzer on one data reader, under AddressSanitizer and UBSan. What it finds lands in build/fuzz.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

export DISENIB_FORMAT=${1:?Name a format: idx, csv, npz or cifar}
install_build_packages
install_packages clang-19 libclang-rt-19-dev libomp-19-dev
cd "$root"
configure fuzz
cmake --build build/fuzz --target readers_fuzzer >&2
mkdir -p "build/fuzz/$1"
build/fuzz/bin/readers_fuzzer "build/fuzz/$1" -max_total_time="${2:-180}" -timeout=10 -artifact_prefix="build/fuzz/$1-"
