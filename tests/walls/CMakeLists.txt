kite_add_tests(walls-tests lost_test.cpp maps_test.cpp tight_places_test.cpp)
