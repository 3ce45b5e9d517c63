# What cmake --install puts in place. No installed file names the prefix, so the whole may be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS kite EXPORT kite INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ ${PROJECT_SOURCE_DIR}/src/bindings/detour/include/ TYPE INCLUDE OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md
  DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/kite)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kite)
install(EXPORT kite NAMESPACE kite:: FILE kite-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(kite-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/kite-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/kite-config-version.cmake
  DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM cxx_runtime PREPEND -l REGEX "^[^-/]" OUTPUT_VARIABLE runtime_flags)
list(JOIN runtime_flags " " runtime_flags)
# With only the static library installed, a plain pkg-config --libs must be enough.
if(BUILD_SHARED_LIBS)
  set(pc_private_libs ${runtime_flags})
else()
  set(pc_libs ${runtime_flags})
endif()
configure_file(packaging/kite.pc.in kite.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kite.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
