#!/usr/bin/env bash
# Installs the build into an empty folder, moves it, and uses it as a stranger would.
# Usage: install_test.sh CMAKE BUILD-FOLDER COMPILER
set -euxo pipefail
export SIXIRON_CACHE=
cmake=$1
build=$2
compiler=$3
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
sixiron render "$prefix/share/sixiron/courses/grand-tour.golf.json" --hole 45 -o homeward.png
QT_QPA_PLATFORM=offscreen sixiron-editor --version

desktop-file-validate "$prefix/share/applications/sixiron-editor.desktop"
test -s "$prefix/share/icons/hicolor/scalable/apps/sixiron.svg"
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
type=$(sed -n 's/^MimeType=\(.*\);/\1/p' "$prefix/share/applications/sixiron-editor.desktop")
grep -qxF "$type:*.golf.json" "$prefix/share/mime/globs"

zcat "$prefix/share/man/man1/sixiron.1.gz" >page
grep -qx '.SS export' page
grep -qF '\-\-zero\-page' page

grep -q 'sixiron-editor.*Qt Charts' "$prefix/share/doc/sixiron/copyright"
grep -qF /usr/share/common-licenses/GPL-3 "$prefix/share/doc/sixiron/copyright"
grep -qF 'Permission is hereby granted' "$prefix/share/doc/sixiron/copyright"

# Each header compiles alone, and the libraries' insides stay at home.
find "$prefix/include" -name '*.hpp' -print0 |
    xargs -0 -I HEADER "$compiler" -std=c++20 -fsyntax-only -I "$prefix/include/sixiron" -include HEADER -x c++ /dev/null
test -f "$prefix/include/sixiron/core/engine/batch.hpp"
test ! -e "$prefix/include/sixiron/core/engine/batch"

"$cmake" -S "$here/consumer" -B consumer -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_CXX_COMPILER="$compiler"
"$cmake" --build consumer
sixiron export "$course" -o kit.bin
consumer/consumer <"$course" | cmp - kit.bin
consumer/disk <"$course" >own.d64 2>end
cc1541 -q -V own.d64
read -r x y <end
sixiron shoot "$course" --hole 1 --shots 32:40 | grep -E "at $x\.[0-9]+,$y\."
