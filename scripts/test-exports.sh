#!/usr/bin/env bash
# Runs the ONNX files in onnxruntime and the web page in Chromium. It needs no display.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages chromium
install_node_packages
build_target disenib
cd "$root/tests/exports"
DISENIB=$build/bin/disenib node --test onnx.test.js page.test.js
