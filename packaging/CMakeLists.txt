# What is installed, and the Debian package.
include(GNUInstallDirs)
set(app_id org.ridgepoint.Ridgepoint)

add_executable(list_prose list_prose.cpp)
target_link_libraries(list_prose PRIVATE ridgepoint_core)

install(TARGETS ridgepoint)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/ridgepoint.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${app_id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME ridgepoint.xml)

set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/ridgepoint")
install(FILES copyright "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md"
        "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${doc_folder}")
install(FILES "${PROJECT_SOURCE_DIR}/data/sources.csv" DESTINATION "${doc_folder}/data")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc_folder}")
foreach(library libcli11-dev libeigen3-dev libfmt-dev nlohmann-json3-dev libexpected-dev libtomlplusplus-dev)
  install(FILES "/usr/share/doc/${library}/copyright" DESTINATION "${doc_folder}/notices" RENAME ${library} OPTIONAL)
endforeach()

set(manual "${CMAKE_CURRENT_BINARY_DIR}/ridgepoint.1.gz")
file(ARCHIVE_CREATE OUTPUT "${manual}" PATHS "${CMAKE_CURRENT_SOURCE_DIR}/ridgepoint.1" FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ridgepoint.1)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The entry names the program by its full path, which is known only when the prefix is.
set(entry "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.desktop")
install(CODE "set(program \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/ridgepoint\")
              configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/ridgepoint.desktop.in\" \"${entry}\" @ONLY)")
install(FILES "${entry}" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ridgepoint)
set(CPACK_PACKAGE_CONTACT "The Ridgepoint developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "choose AI accelerators on sourced figures")
set(CPACK_PACKAGE_DESCRIPTION "Compares GPUs, TPUs, NPUs and LPUs, sizes and costs a fleet for a workload,
and writes reports and slides. It works offline.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts and Qt's platform plug-ins are loaded as the program runs, so they cannot be found from its libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-roboto-unhinted, fonts-dejavu-core, qt6-qpa-plugins")
find_package(Qt6 REQUIRED COMPONENTS Core)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-wqy-microhei, shared-mime-info, xdg-utils")
include(CPack)
