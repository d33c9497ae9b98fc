# Installation and the Debian package.
include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}")

install(TARGETS separatrix)
install(FILES ../../separatrix.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES separatrix.desktop DESTINATION "${data}/applications")
install(FILES separatrix.xml DESTINATION "${data}/mime/packages")
install(FILES copyright "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)
install(FILES "${PROJECT_SOURCE_DIR}/data/README.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}/data")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(changelog "${CMAKE_CURRENT_BINARY_DIR}/changelog")
configure_file("${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${changelog}" COPYONLY)
file(ARCHIVE_CREATE OUTPUT "${changelog}.gz" PATHS "${changelog}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES "${changelog}.gz" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_file(separatrix.1 separatrix.1 @ONLY)
set(manual "${CMAKE_CURRENT_BINARY_DIR}/separatrix.1")
file(ARCHIVE_CREATE OUTPUT "${manual}.gz" PATHS "${manual}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES "${manual}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Separatrix project" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "watch a machine-learning model learn")
set(CPACK_PACKAGE_DESCRIPTION "Separatrix opens a table and classifies, regresses or clusters it step by
step, drawing the decision boundary, the scores and the weights as they change.
Its commands fit, cross-validate, predict and draw figures without a display.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them. Debian 13 has the SVG plugins in a package of their own.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-inter, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland, shared-mime-info")
include(CPack)
