add_library(kite-lab STATIC)
kite_sources_under(kite-lab .)
kite_share_folders(kite-lab PUBLIC lab text)
target_link_libraries(kite-lab
  PUBLIC kite::kite kite::detour ${KITE_GLM} fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE zstd::libzstd_shared ZLIB::ZLIB PNG::PNG GIF::GIF pugixml::pugixml GEOS::geos_c NLopt::nlopt
    muparser::muparser tinyobjloader::tinyobjloader FastFloat::fast_float Iconv::Iconv)
kite_compile_options(kite-lab)
kite_build_by_folder(kite-lab)
kite_join_folders(io log shapes)
kite_join_folders(level terrain navigation)
kite_join_folders(take player preset camera)
kite_join_folders(expect grade scenario)
kite_join_folders(run project check search)

# The programs find presets and assets in ../share/kite, wherever they are started from.
set(KITE_SHARE ${PROJECT_BINARY_DIR}/share/kite CACHE INTERNAL "")
file(GLOB_RECURSE shipped_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/* ${PROJECT_SOURCE_DIR}/assets/*)
add_custom_command(OUTPUT shipped.stamp DEPENDS ${shipped_files} COMMENT "Copying presets and assets" VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/presets ${KITE_SHARE}/presets
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${KITE_SHARE}/assets
  COMMAND ${CMAKE_COMMAND} -E touch shipped.stamp)
add_custom_target(kite-shipped-files DEPENDS shipped.stamp)
add_dependencies(kite-lab kite-shipped-files)
