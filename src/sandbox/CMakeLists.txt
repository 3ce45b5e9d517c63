# Noto Sans CJK, cut down to one weight and to Latin, Greek, Cyrillic, punctuation, arrows, kana and the unified ideographs.
set(font_ranges 20-17F,370-4FF,2000-206F,2190-22FF,3000-30FF,4E00-9FA5,FF00-FFEF)
set(font ${KITE_SHARE}/fonts/kite-sans.ttf)
add_custom_command(OUTPUT ${font} COMMENT "Making the sandbox's font" VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${KITE_SHARE}/fonts
  COMMAND ${KITE_HB_SUBSET} ${KITE_SOURCE_FONT} --unicodes=${font_ranges} --layout-features= --variations=wght=400
    --output-file=${font})
add_custom_target(kite-font DEPENDS ${font})

# All but main(), so that tests can drive it.
add_library(kite-sandbox-app STATIC)
kite_sources_under(kite-sandbox-app .)
kite_share_folders(kite-sandbox-app PUBLIC sandbox)
target_link_libraries(kite-sandbox-app PUBLIC kite-lab SDL2::SDL2 imgui::imgui implot::implot)
target_compile_definitions(kite-sandbox-app PUBLIC IMGUI_DEFINE_MATH_OPERATORS SDL_MAIN_HANDLED)
kite_compile_options(kite-sandbox-app)
kite_build_by_folder(kite-sandbox-app)
kite_join_folders(platform language ui commands figures game_view)
kite_join_folders(workspace project session studies share)
kite_join_folders(world editor timeline tuning)
kite_join_folders(shell panels judge)
# A frame's time goes to the lab, ImGui and the driver, so more would only lengthen the build.
target_compile_options(kite-sandbox-app PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)

# These few fill the game view's vertices and samples, and want vector code.
set_source_files_properties(game_view/paint_figure.cpp game_view/painter.cpp platform/software_scene_renderer.cpp
  PROPERTIES
  COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)

add_executable(kite-sandbox main.cpp)
target_link_libraries(kite-sandbox PRIVATE kite-sandbox-app kite-options)
add_dependencies(kite-sandbox kite-font)
kite_compile_options(kite-sandbox)
kite_compile_quickly(main.cpp)
