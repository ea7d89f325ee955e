#!/usr/bin/env bash
# Usage: update-translations.sh [--check]
# Collects every visible string, the lessons' too, into the catalogues in translations/.
# With --check it changes nothing, and fails if a string has no finished translation.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages qt6-l10n-tools python3-yaml
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$root"
cp translations/*.ts "$work"
/usr/bin/python3 scripts/lesson_strings.py resources/lessons/*.yaml >"$work/lessons.cpp"
/usr/lib/qt6/bin/lupdate -silent -I . -locations none -no-obsolete -tr-function-alias translate+=translatable \
    app model ui widgets "$work/lessons.cpp" -ts "$work"/*.ts
if [[ ${1:-} != --check ]]; then
    cp "$work"/*.ts translations
elif grep -h -B1 'type="unfinished"' "$work"/*.ts >&2; then
    echo "These need a translation. Run scripts/update-translations.sh, and fill them in with Qt Linguist." >&2
    exit 1
fi
