target_link_libraries(kite-lab PRIVATE pugixml::pugixml)
