#!/usr/bin/env bash
# Collects every visible string into the catalogues in translations/.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages qt6-l10n-tools
cd "$root"
/usr/lib/qt6/bin/lupdate -I . -locations none -no-obsolete -tr-function-alias translate+=translatable \
    app model ui widgets -ts translations/*.ts
