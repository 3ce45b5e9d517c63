include(GoogleTest)

add_library(kite-test-support STATIC support/bound.cpp support/capturing_game.cpp support/crowds.cpp support/escorts.cpp support/inputs.cpp
  support/journeys.cpp support/play.cpp support/readings.cpp support/scratch.cpp support/smoothness.cpp)
target_include_directories(kite-test-support PUBLIC .)
target_link_libraries(kite-test-support PUBLIC kite-lab GTest::gmock $<$<NOT:$<BOOL:${KITE_FUZZ}>>:GTest::gtest_main>)
target_compile_definitions(kite-test-support PRIVATE KITE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
kite_compile_options(kite-test-support)
set_target_properties(kite-test-support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Beside bin/, so that they find ../share/kite as the programs do.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# A program, FOLDER-tests, of all the tests in a folder.
function(kite_add_tests folder)
  set(name ${folder}-tests)
  add_executable(${name})
  kite_sources_under(${name} ${folder})
  target_link_libraries(${name} PRIVATE kite-test-support)
  kite_compile_options(${name})
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>) # they compile far longer than they run
  kite_build_by_folder(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS ${folder})
endfunction()

foreach(folder capture cli follow judge lab level navigation orders sandbox walls world)
  kite_add_tests(${folder})
endforeach()
kite_share_folders(follow-tests PRIVATE follow)
target_link_libraries(follow-tests PRIVATE rapidcheck)
target_link_libraries(sandbox-tests PRIVATE kite-sandbox-app)
add_dependencies(cli-tests kite-cli kite-sandbox)
add_dependencies(capture-tests kite-cli)
add_dependencies(level-tests kite-cli)
add_dependencies(judge-tests kite-cli)
add_dependencies(sandbox-tests kite-cli kite-sandbox)

if(KITE_HAS_RECAST)
  include(detour/tests.cmake)
endif()

include(fuzz/tests.cmake)
add_subdirectory(integration)
