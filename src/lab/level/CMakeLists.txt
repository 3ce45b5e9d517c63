target_sources(kite-lab PRIVATE
  cell_grid.cpp level_file.cpp level_format.cpp level_json.cpp level_limits.cpp moving_ai.cpp spawn.cpp)
target_link_libraries(kite-lab PRIVATE pugixml::pugixml)
