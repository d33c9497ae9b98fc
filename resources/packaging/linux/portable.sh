#!/usr/bin/env bash
# Packs build/separatrix with every library that it loads but the C and C++ runtimes.
# The result runs on any Linux whose runtimes are as new as this one's.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../../..")
name=separatrix-$("$root/build/separatrix" --version | cut -d' ' -f2)-linux-$(uname -m)
folder=$root/build/$name
qt=$(qtpaths6 --plugin-dir 2>/dev/null || /usr/lib/qt6/bin/qtpaths --plugin-dir)
rm -rf "$folder"
"$root/resources/packaging/common-files.sh" "$folder"
mkdir "$folder/lib"
# For the signs that Inter lacks, such as ▾.
cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$folder/fonts"
cp /usr/share/doc/fonts-dejavu-core/copyright "$folder/licences/dejavu.txt"

plugins=(platforms/libq{xcb,offscreen}.so imageformats/libqsvg.so iconengines/libqsvgicon.so
  platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
(cd "$qt" && mkdir "$folder/plugins" && cp --parents "${plugins[@]}" "$folder/plugins")
strip "$root/build/separatrix" -o "$folder/separatrix"

mapfile -t libraries < <(ldd "$folder/separatrix" "$folder"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' |
  grep -Ev '/(libc|libm|libdl|librt|libpthread|libresolv|libstdc\+\+|libgcc_s|ld-linux[^/]*)\.so' | sort -u)
cp --dereference "${libraries[@]}" "$folder/lib"
# Unlike a RUNPATH, an RPATH also serves the libraries' own needs, and the plugins'.
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$folder/separatrix"

# Those that are compiled in come last.
for package in $(dpkg-query --search "${libraries[@]/#*\//*/}" | cut -d: -f1 | sort -u) libeigen3-dev libnanoflann-dev; do
  cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done

tar --create --gzip --owner 0 --group 0 --file "$folder.tar.gz" --directory "$root/build" "$name"
rm -rf "$folder"
echo "$folder.tar.gz"
