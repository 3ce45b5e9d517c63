add_library(kite-lab STATIC
  io/atomic_file.cpp io/csv.cpp io/files.cpp io/json.cpp io/numbers.cpp io/png.cpp
  player/player_model.cpp player/script.cpp player/track.cpp
  preset/advice.cpp preset/parameter.cpp preset/preset.cpp preset/preset_file.cpp preset/reference.cpp
  run/file_kind.cpp run/ground_queries.cpp run/replay.cpp run/run_plan.cpp run/runner.cpp
  scenario/scenario.cpp
  take/block_codec.cpp take/command.cpp take/frame.cpp take/recording_file.cpp take/setup.cpp take/take.cpp
  take/trace.cpp)
kite_share_folders(kite-lab PUBLIC lab text)
target_link_libraries(kite-lab
  PUBLIC kite::kite ${KITE_GLM} fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE zstd::libzstd_shared ZLIB::ZLIB PNG::PNG)
kite_compile_options(kite-lab)
kite_precompile(kite-lab <nlohmann/json.hpp>)

# The programs find presets and assets in ../share/kite, wherever they are started from.
set(KITE_SHARE ${PROJECT_BINARY_DIR}/share/kite CACHE INTERNAL "")
file(GLOB_RECURSE shipped_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/* ${PROJECT_SOURCE_DIR}/assets/*)
add_custom_command(OUTPUT shipped.stamp DEPENDS ${shipped_files} COMMENT "Copying presets and assets" VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/presets ${KITE_SHARE}/presets
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${KITE_SHARE}/assets
  COMMAND ${CMAKE_COMMAND} -E touch shipped.stamp)
add_custom_target(kite-shipped-files DEPENDS shipped.stamp)
add_dependencies(kite-lab kite-shipped-files)

add_subdirectory(level)
add_subdirectory(navigation)
