#!/usr/bin/env bash
# Installs the build into an empty folder, moves it, and uses it as a stranger would.
# Usage: install_test.sh CMAKE BUILD-FOLDER
set -euxo pipefail
cmake=$1
build=$2
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$cmake" --install "$build" --prefix "$work/first" >/dev/null
prefix="$work/moved prefix"
mv first "$prefix"
export PATH="$prefix/bin:$PATH"
course=$prefix/share/sixiron/courses/first-tee.golf.json

sixiron export "$course" -o game.d64 --no-solve
cc1541 -q -V game.d64
QT_QPA_PLATFORM=offscreen sixiron-editor --version

desktop-file-validate "$prefix/share/applications/sixiron-editor.desktop"
test -s "$prefix/share/icons/hicolor/scalable/apps/sixiron.svg"
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
type=$(sed -n 's/^MimeType=\(.*\);/\1/p' "$prefix/share/applications/sixiron-editor.desktop")
grep -qxF "$type:*.golf.json" "$prefix/share/mime/globs"

zcat "$prefix/share/man/man1/sixiron.1.gz" >page
grep -qx '.SS export' page
grep -qF '\-\-zero\-page' page

"$cmake" -S "$here/consumer" -B consumer -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
"$cmake" --build consumer
sixiron export "$course" -o kit.bin
consumer/consumer <"$course" | cmp - kit.bin
