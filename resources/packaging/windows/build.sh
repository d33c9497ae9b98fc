#!/usr/bin/env bash
# Usage: build.sh package|wine
# Cross-builds for Windows on Debian 13, and then makes the packages or runs the tests under Wine.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
root=$(readlink -f "$here/../../..")
work=$root/.cache/windows
build=$work/separatrix

compile() {
  cmake -S "$root" -B "$build" --preset release --toolchain "$here/toolchain.cmake" --log-level WARNING "$@"
  cmake --build "$build" --parallel "$(nproc)"
}

package() {
  "$here/dependencies.sh"
  compile -DBUILD_TESTING=OFF
  local version name folder
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
  name=separatrix-$version-windows-x86_64
  folder=$work/staged/$name
  rm -rf "$work/staged" "$work/packages"
  mkdir "$work/packages"
  "$here/../common-files.sh" "$folder"
  for program in separatrix.exe separatrix.com; do
    x86_64-w64-mingw32ucrt-strip "$build/$program" -o "$folder/$program"
  done
  cp "$work"/prefix/licences/* "$folder/licences"
  for compiled_in in libeigen3-dev libnanoflann-dev mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$compiled_in/copyright" "$folder/licences/$compiled_in.txt"
  done

  (cd "$work/staged" && zip -qr9 "$work/packages/$name.zip" "$name")
  # shellcheck disable=SC2016
  find "$folder" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\134' >"$folder.nsh"
  makensis -V2 -DVERSION="$version" -DFOLDER="$folder" -DICON="$build/resources/packaging/windows/separatrix.ico" \
    -DOUTPUT="$work/packages/$name-setup.exe" "$here/installer.nsi"
}

# The command tests are Linux's own, and call the Windows program. Those left out are about pipes, devices and limits of Linux.
test_under_wine() {
  "$here/dependencies.sh" --tests
  compile -DBUILD_TESTING=ON
  "$here/../common-files.sh" "$build"
  export WINEPREFIX=$work/wine WINEDEBUG=-all SEPARATRIX_PROGRAM=$work/separatrix-under-wine
  cat >"$SEPARATRIX_PROGRAM" <<END
#!/bin/sh
DISPLAY=\$WINE_DISPLAY exec wine "$build/separatrix.com" "\$@"
END
  chmod +x "$SEPARATRIX_PROGRAM"
  # shellcheck disable=SC2016
  xvfb-run -a bash -euc '
    export WINE_DISPLAY=$DISPLAY
    wineboot --init && wineserver --wait && wineserver --persistent && wineboot
    trap "wineserver --kill" EXIT
    status=0
    wine "$1/tests/core_tests.exe" --gtest_brief=1 || status=1
    "$2/build/tests/cli/cli_tests" --gtest_brief=1 --gtest_filter="-*OnLinux" || status=1
    exit $status' wine "$build" "$root"
}

if [[ $1 == wine ]]; then test_under_wine; else package; fi
