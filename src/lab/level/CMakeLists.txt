target_sources(kite-lab PRIVATE
  cell_grid.cpp level_file.cpp level_format.cpp level_json.cpp level_limits.cpp moving_ai.cpp spawn.cpp
  layered_map.cpp ldtk.cpp usual_names.cpp wall_choice.cpp
  tiled/document.cpp tiled/map.cpp tiled/outline.cpp tiled/tile_data.cpp tiled/tile_layer.cpp tiled/tileset.cpp)
target_link_libraries(kite-lab PRIVATE pugixml::pugixml)
