#!/usr/bin/env bash
# Usage: common-files.sh FOLDER
# Fills a folder with what the portable and the Windows packages both have beside the program.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
mkdir -p "$1"/{fonts,translations,data,licences/common}
cd "$1"
cp -r "$root"/{README.md,CHANGELOG.md,LICENSE,docs} .
cp "$root"/data/* data
cp /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold}.otf fonts
cp /usr/share/qt6/translations/qtbase_zh_CN.qm translations
cp /usr/share/doc/fonts-inter/copyright licences/inter.txt
cp /usr/share/common-licenses/* licences/common # Debian's copyright files refer to these
printf '[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n' >qt.conf
