include(GoogleTest)

add_library(kite-test-support STATIC support/play.cpp)
target_include_directories(kite-test-support PUBLIC .)
target_link_libraries(kite-test-support PUBLIC kite-lab GTest::gtest_main)
target_compile_definitions(kite-test-support PUBLIC KITE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
kite_compile_options(kite-test-support)

function(kite_add_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE kite-test-support)
  # Beside bin/, so that they find ../share/kite as the programs do.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  kite_compile_options(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

kite_add_tests(follow-tests follow/fan_test.cpp follow/motion_test.cpp follow/party_test.cpp
  follow/property_test.cpp follow/style_test.cpp follow/timing_test.cpp)
target_link_libraries(follow-tests PRIVATE rapidcheck)
