set(font ${KITE_SHARE}/fonts/kite-sans.ttf)
add_custom_command(OUTPUT ${font} DEPENDS make_font.cmake COMMENT "Making the sandbox's font" VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFONTTOOLS=${KITE_FONTTOOLS} -DSOURCE=${KITE_SOURCE_FONT} -DOUTPUT=${font}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/make_font.cmake)
add_custom_target(kite-font DEPENDS ${font})

# All but main(), so that tests can drive it.
add_library(kite-sandbox-app STATIC
  app.cpp
  editor/level_editor.cpp editor/polygons.cpp
  panels/dialogs.cpp panels/map_dialog.cpp panels/menus.cpp panels/parameters.cpp panels/party_row.cpp
  panels/plot_data.cpp panels/plots.cpp panels/reasons.cpp panels/state_machine.cpp panels/toolbar.cpp panels/transport.cpp
  platform/controls.cpp platform/opengl_renderer.cpp platform/software_renderer.cpp platform/window.cpp
  session/level_document.cpp session/party.cpp session/preset_document.cpp session/session.cpp session/settings.cpp
  session/stage.cpp session/stage_party.cpp session/workspace.cpp session/workspace_levels.cpp
  session/workspace_party.cpp
  ui/actions.cpp ui/file_browser.cpp ui/layout.cpp ui/theme.cpp ui/widgets.cpp
  world/editor_view.cpp world/level_scene.cpp world/scene.cpp world/world_view.cpp)
kite_share_folders(kite-sandbox-app PUBLIC sandbox)
target_link_libraries(kite-sandbox-app PUBLIC kite-lab SDL2::SDL2 imgui::imgui implot::implot)
target_compile_definitions(kite-sandbox-app PUBLIC IMGUI_DEFINE_MATH_OPERATORS SDL_MAIN_HANDLED)
kite_compile_options(kite-sandbox-app)
kite_precompile(kite-sandbox-app)

add_executable(kite-sandbox main.cpp)
target_link_libraries(kite-sandbox PRIVATE kite-sandbox-app kite-options)
add_dependencies(kite-sandbox kite-font)
kite_compile_options(kite-sandbox)
