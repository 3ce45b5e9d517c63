# .ci/integration and .ci/equal-bits build these against other builds of the library. Here they get warnings and lint.
function(kite_add_c_program name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(${name} PRIVATE kite::kite)
  kite_compile_options(${name})
endfunction()

kite_add_c_program(minimal ${PROJECT_SOURCE_DIR}/src/bindings/examples/minimal.c)
add_test(NAME Api.APlainCProgramFollows COMMAND minimal ${PROJECT_SOURCE_DIR}/tests/samples/preset-v1.json)
# The player stops at (9, 0).
set_tests_properties(Api.APlainCProgramFollows PROPERTIES PASS_REGULAR_EXPRESSION "12 s: the follower is at \\([78]\\.")

kite_add_c_program(first-release-host first_release_host.c)
target_link_libraries(first-release-host PRIVATE $<$<BOOL:${UNIX}>:m>)
add_test(NAME Api.AGameBuiltAgainstTheFirstReleaseStillWorks COMMAND first-release-host)
# These two let .ci/sanitize find it among the library's tests.
set_tests_properties(Api.AGameBuiltAgainstTheFirstReleaseStillWorks PROPERTIES LABELS follow)
add_dependencies(follow-tests first-release-host)

kite_add_c_program(tour tour.c)
target_link_libraries(tour PRIVATE $<$<BOOL:${UNIX}>:m>)
kite_add_c_program(play-scenes play_scenes.c)

add_executable(write-scenes write_scenes.cpp)
target_link_libraries(write-scenes PRIVATE kite-lab)
kite_compile_options(write-scenes)
kite_compile_quickly(write_scenes.cpp)
