include(GoogleTest)

add_library(kite-test-support STATIC support/play.cpp support/scratch.cpp)
target_include_directories(kite-test-support PUBLIC .)
target_link_libraries(kite-test-support PUBLIC kite-lab GTest::gmock GTest::gtest_main)
target_compile_definitions(kite-test-support PRIVATE KITE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
kite_compile_options(kite-test-support)

# Beside bin/, so that they find ../share/kite as the programs do.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

function(kite_add_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE kite-test-support)
  kite_compile_options(${name})
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>) # they compile far longer than they run
  kite_precompile(${name} <gmock/gmock.h>)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

kite_add_tests(follow-tests follow/angles_test.cpp follow/api_test.cpp follow/fan_test.cpp follow/motion_test.cpp
  follow/party_test.cpp follow/property_test.cpp follow/style_test.cpp follow/timing_test.cpp)
kite_share_folders(follow-tests PRIVATE follow)
target_link_libraries(follow-tests PRIVATE rapidcheck)

kite_add_tests(lab-tests lab/preset_test.cpp lab/recording_test.cpp lab/track_test.cpp)

kite_add_tests(cli-tests cli/cli_test.cpp)
add_dependencies(cli-tests kite-cli kite-sandbox)

kite_add_tests(sandbox-tests sandbox/level_editor_test.cpp sandbox/level_window_test.cpp
  sandbox/levels_and_parties_test.cpp sandbox/real_window.cpp sandbox/window_test.cpp sandbox/workspace_test.cpp)
target_link_libraries(sandbox-tests PRIVATE kite-sandbox-app)
add_dependencies(sandbox-tests kite-cli kite-sandbox)

add_executable(c-host follow/c_host.c)
set_target_properties(c-host PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c-host PRIVATE kite::kite)
kite_compile_options(c-host)
add_test(NAME Api.APlainCProgramFollows COMMAND c-host)

add_subdirectory(level)
add_subdirectory(navigation)
add_subdirectory(walls)
