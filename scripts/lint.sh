#!/usr/bin/env bash
# Runs the linters on all code, tests included.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_build_packages
install_node_packages
install_packages "${lint_packages[@]}"
cd "$root"
find app model ui widgets tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format --dry-run --Werror
shellcheck -x scripts/*.sh resources/package/*.sh .ci/run
/usr/bin/python3 -m flake8 --max-line-length 120 scripts
/usr/bin/python3 -m mypy --disallow-untyped-defs --ignore-missing-imports --follow-imports skip --cache-dir build/mypy scripts
tests/exports/node_modules/.bin/eslint --config tests/exports/eslint.config.js resources/page tests/exports
tests/exports/node_modules/.bin/tsc --project tests/exports
scripts/update-translations.sh --check

# The lint preset joins each target's sources, so Qt's and LibTorch's headers are parsed once a target.
configure lint 2>/dev/null
cmake --build build/lint --target autogen >/dev/null
jq -r '.[].file | select(contains("/Unity/") and (contains("/rcc_") | not))' build/lint/compile_commands.json |
    xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-19 --quiet -p build/lint --config-file .clang-tidy \
        --extra-arg="-include$root/scripts/clang-prelude.h" 2> >(grep -v 'warnings generated' >&2)
echo "The linters found nothing."
