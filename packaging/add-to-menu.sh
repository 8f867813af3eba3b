#!/bin/sh
# Adds the bundle in this folder to the desktop's menu, for the current user. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/puzzle-explorer.desktop

mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/puzzle-explorer.svg" "$data/icons/hicolor/scalable/apps/"
# A desktop entry unescapes its command twice, and takes % for a placeholder.
program=$(printf '%s' "$here/puzzle-explorer" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/puzzle-explorer.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$entry"
echo "Puzzle Explorer is in the menu. To take it out, delete $entry"
