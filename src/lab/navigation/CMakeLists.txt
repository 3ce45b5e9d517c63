target_sources(kite-lab PRIVATE
  box_tree.cpp contact.cpp corridor.cpp cuts.cpp mesh.cpp navigator.cpp obstacles.cpp region.cpp
  route_plan.cpp search.cpp)
target_link_libraries(kite-lab PRIVATE GEOS::geos_c)
