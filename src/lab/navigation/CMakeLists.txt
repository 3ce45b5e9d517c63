target_link_libraries(kite-lab PRIVATE GEOS::geos_c)
