add_subdirectory(mesh)

add_executable(kite-bench main.cpp allocations.cpp clutter.cpp crowd.cpp grades.cpp history.cpp kite_parties.cpp long_run.cpp parts.cpp people.cpp race.cpp
  savings.cpp scene.cpp what_if.cpp)
target_link_libraries(kite-bench PRIVATE kite-recast-mesh CLI11::CLI11 Recast::DetourCrowd)
kite_compile_options(kite-bench)
set_target_properties(kite-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
kite_compile_quickly(main.cpp)

if(KITE_BUILD_TESTS)
  add_test(NAME Bench.AFollowerTakesUnder2KBAndStepsAllocateNothing COMMAND kite-bench memory)
  set_tests_properties(Bench.AFollowerTakesUnder2KBAndStepsAllocateNothing PROPERTIES
    PASS_REGULAR_EXPRESSION "per follower: 1?[0-9]?[0-9][0-9]\n.*allocations in steps: 0\n")
endif()
