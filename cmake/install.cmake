include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/lightproof)
install(TARGETS lightproof lightproof-check)
install(TARGETS lightproof_base lightproof_model lightproof_smt lightproof_certificates lightproof_search
  lightproof_proofs EXPORT lightproof)
install(EXPORT lightproof NAMESPACE lightproof:: FILE targets.cmake DESTINATION ${package_dir})
install(DIRECTORY base model smt certificates proofs DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lightproof
  FILES_MATCHING PATTERN *.hpp PATTERN checker EXCLUDE)
write_basic_package_version_file(lightproof-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/lightproof-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/lightproof-config-version.cmake
  DESTINATION ${package_dir})

install(DIRECTORY levels recipes DESTINATION ${CMAKE_INSTALL_DATADIR}/lightproof USE_SOURCE_PERMISSIONS)
# ./run workbench makes it.
install(FILES ${PROJECT_BINARY_DIR}/lightproof.html DESTINATION ${CMAKE_INSTALL_DATADIR}/lightproof OPTIONAL)
install(FILES README.md CHANGELOG.md CITATION.cff LICENSE NOTICE TYPE DOC)
install(DIRECTORY docs licenses TYPE DOC)

# Debian wants all terms in one file of this name.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS NOTICE LICENSE)
file(READ NOTICE notice)
file(READ LICENSE licence)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${notice}\n\n${licence}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

foreach(program lightproof lightproof-check)
  add_custom_command(OUTPUT ${program}.1 DEPENDS ${program} scripts/man-page.sh
    COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/man-page.sh $<TARGET_FILE:${program}> > ${program}.1)
  install(FILES ${PROJECT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES scripts/completion.bash RENAME ${program} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
add_custom_target(man-pages ALL DEPENDS lightproof.1 lightproof-check.1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lightproof authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only for building against the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pkg-config, libz3-dev, libfmt-dev, libntl-dev, libgf2x-dev, libgmp-dev")
include(CPack)
