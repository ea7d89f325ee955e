#!/bin/sh
# bin/disenib in the archive. The archive's Fontconfig may be too old for the system's own configuration.
programs=$(dirname "$(readlink -f "$0")")/../libexec
unset QT_PLUGIN_PATH QT_QPA_PLATFORMTHEME # the system's plugins are for another Qt
FONTCONFIG_FILE=$programs/fonts.conf exec "$programs/disenib" "$@"
