kite_add_tests(navigation-tests maps_test.cpp route_test.cpp shapes.cpp sweep_test.cpp)
