#!/usr/bin/env bash
# Builds every library for Windows from Debian 13's source packages, into .cache/windows/prefix.
# Each is built once; remove .cache/windows to start again.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$(readlink -f "$here/../../..")/.cache/windows
sources=$work/sources
prefix=$work/prefix
mkdir -p "$sources" "$prefix/licences"

# With lists of its own, so that the system's APT needs no deb-src line.
apt_for_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

unpack() {
  [[ ! -d $sources/$1 ]] || return 0
  if [[ ! -e $work/sources.list ]]; then
    mkdir -p "$work/lists/partial"
    echo "deb-src http://deb.debian.org/debian trixie main" >"$work/sources.list"
    apt_for_sources update
  fi
  (cd "$sources" && apt_for_sources source --download-only "$1" && dpkg-source --extract "$1"_*.dsc "$1.part" >/dev/null)
  mv "$sources/$1.part" "$sources/$1"
  cp "$sources/$1/debian/copyright" "$prefix/licences/$1.txt"
}

# make_library NAME FOLDER [OPTION…]
make_library() {
  local name=$1 folder=$2
  shift 2
  [[ ! -e $work/$name.done ]] || return 0
  echo "Building $name for Windows" >&2
  cmake -S "$folder" -B "$work/build/$name" -G Ninja -Wno-dev --log-level WARNING --no-warn-unused-cli \
    --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  cmake --build "$work/build/$name" --parallel "$(nproc)" --target install
  rm -rf "${work:?}/build/$name"
  touch "$work/$name.done"
}

# package NAME [OPTION…]
package() {
  unpack "$1"
  make_library "$1" "$sources/$1" "${@:2}"
}

without() { printf -- "$1%s=OFF\n" "${@:2}"; }

mapfile -t qt_options < <(without -DFEATURE_ network sql dbus xml concurrent testlib vulkan tabletevent printdialog \
  printpreviewwidget printpreviewdialog graphicsview mdiarea wizard columnview textodfwriter textmarkdownreader \
  textmarkdownwriter style_windowsvista style_windows11 jpeg ico icu zstd pkg_config)
package qt6-base -DINPUT_opengl=no -DQT_UNITY_BUILD=ON -DFEATURE_optimize_size=ON "${qt_options[@]}"
package qt6-svg -DQT_UNITY_BUILD=ON

for name in libcsv cgif zlib bzip2 qcustomplot icu; do unpack "$name"; done
if [[ ! -e $sources/converters.c ]]; then # of ICU's data, only the converters of text
  data=$(echo "$sources"/icu/source/data/in/icudt*l.dat)
  name=$(basename "$data" l.dat)
  icupkg --list "$data" | grep -Ev '\.cnv$|^cnvalias' >"$work/unused.txt"
  icupkg --remove "$work/unused.txt" "$data" "$work/${name}l.dat"
  genccode --quiet --entrypoint "$name" --filename converters --destdir "$sources" "$work/${name}l.dat"
fi
make_library small "$here/libraries" -DSOURCES="$sources"

mapfile -t xz_options < <(without -DXZ_ TOOL_XZ TOOL_XZDEC TOOL_LZMADEC TOOL_LZMAINFO TOOL_SCRIPTS NLS DOC)
package xz-utils "${xz_options[@]}"
unpack expat
mapfile -t expat_options < <(without -DEXPAT_ SHARED_LIBS BUILD_TOOLS BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS)
make_library expat "$sources/expat/expat" "${expat_options[@]}"
mapfile -t archive_options < <(without -DENABLE_ OPENSSL LIBB2 LZ4 ZSTD LIBXML2 EXPAT PCREPOSIX PCRE2POSIX CNG TAR CPIO \
  CAT UNZIP ICONV TEST WERROR)
package libarchive "${archive_options[@]}"
package highway -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF -DHWY_ENABLE_TESTS=OFF
cp -r "$sources/highway/hwy/contrib" "$prefix/include/hwy/" # of which only headers are used
package onetbb -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF

# A header among the host's would bring the host's others with it.
(cd /usr && cp -r --parents include/nanoflann.hpp share/cmake/nanoflann "$prefix")

if [[ ${1:-} == --tests ]]; then
  package googletest
  package rapidcheck
  rm -f "$prefix"/licences/{googletest,rapidcheck}.txt
fi
