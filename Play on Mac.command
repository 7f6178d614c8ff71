#!/bin/sh
# Double-click this in the Finder.
sh "$(dirname -- "$0")/scripts/play" "$@" && exit
status=$?
printf 'Press Return to close. '
read -r _
exit "$status"
