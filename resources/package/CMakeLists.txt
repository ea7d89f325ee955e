# What "cmake --install" and the .deb hold.
include(GNUInstallDirs)
set(CPACK_PACKAGE_CONTACT "DisenIB Explorer <disenib@example.org>" CACHE STRING "The package's maintainer")
set(documents ${CMAKE_INSTALL_DATADIR}/doc/disenib)

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
configure_file(disenib.1 disenib.1 COPYONLY)
execute_process(COMMAND gzip -9nf changelog disenib.1 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS disenib)
install(FILES lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides RENAME disenib)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/disenib.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES org.disenib.Explorer.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.disenib.Explorer.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES disenib.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES disenib.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ../../README.md ../../README.zh-CN.md ../../CHANGELOG.md
        DESTINATION ${documents})
install(FILES ../data/README.md ../data/QMNIST-LICENSE DESTINATION ${documents}/resources/data) # the credits
install(DIRECTORY ../../docs ../lessons ../presets DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME disenib)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see what a learned representation holds")
set(CPACK_PACKAGE_DESCRIPTION "DisenIB Explorer trains the Disentangled Information Bottleneck while you
watch, and lets you steer its two codes: which digit an image shows, and
how it is written. It has guided lessons, baselines and attacks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-svg-plugins, qt6-wayland")
# What is loaded at run time, which the scan of libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0-openmp, qt6-qpa-plugins, qt6-image-formats-plugins, \
qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei, ca-certificates")
include(CPack)
