kite_add_tests(level-tests ldtk_test.cpp level_file_test.cpp public_maps_test.cpp tiled_test.cpp)
add_dependencies(level-tests kite-cli)
