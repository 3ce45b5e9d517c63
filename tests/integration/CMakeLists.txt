# .ci/integration and .ci/equal-bits build these against other builds of the library. Here they get warnings and lint.
function(kite_add_c_program name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(${name} PRIVATE kite::kite $<$<BOOL:${UNIX}>:m>)
  kite_compile_options(${name})
endfunction()

# A C program that passes by exiting with 0. It counts among the library's tests, so that .ci/sanitize runs it.
function(kite_add_c_test test name source)
  kite_add_c_program(${name} ${source})
  add_test(NAME ${test} COMMAND ${name})
  set_tests_properties(${test} PROPERTIES LABELS follow TIMEOUT 300)
  add_dependencies(follow-tests ${name})
endfunction()

kite_add_c_program(quest ${PROJECT_SOURCE_DIR}/src/bindings/examples/quest.c)
add_test(NAME Api.AQuestIsLedToItsEnd COMMAND quest)

kite_add_c_program(live_tuning ${PROJECT_SOURCE_DIR}/src/bindings/examples/live_tuning.c)
add_dependencies(sandbox-tests live_tuning)

kite_add_c_program(minimal ${PROJECT_SOURCE_DIR}/src/bindings/examples/minimal.c)
add_test(NAME Api.APlainCProgramFollows COMMAND minimal ${PROJECT_SOURCE_DIR}/tests/samples/preset-v1.json)
# The player stops at (9, 0).
set_tests_properties(Api.APlainCProgramFollows PROPERTIES PASS_REGULAR_EXPRESSION "12 s: the follower is at \\([78]\\.")

kite_add_c_test(Api.AGameBuiltAgainstTheFirstReleaseStillWorks first-release-host first_release_host.c)
kite_add_c_test(Api.PartiesKeepOutOfAGamesOwnWalls play-walls play_walls.c)

kite_add_c_program(tour tour.c)
kite_add_c_program(play-scenes play_scenes.c)

add_executable(write-scenes write_scenes.cpp)
target_link_libraries(write-scenes PRIVATE kite-lab)
kite_compile_options(write-scenes)
kite_compile_quickly(write_scenes.cpp)
