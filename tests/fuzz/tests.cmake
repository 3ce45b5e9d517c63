# The sandbox's readers need no window, so they are built here without the rest of it.
file(GLOB sandbox_readers ${PROJECT_SOURCE_DIR}/src/sandbox/session/*.cpp)
list(FILTER sandbox_readers EXCLUDE REGEX "/workspace[^/]*$")
if(KITE_FUZZ)
  add_executable(kite-fuzz fuzz/main.cpp fuzz/readers.cpp ${sandbox_readers} ${PROJECT_SOURCE_DIR}/src/sandbox/ui/catalogue.cpp)
  set_target_properties(kite-fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${sandbox_readers} PROPERTIES UNITY_GROUP session)
  kite_share_folders(kite-fuzz PRIVATE follow sandbox)
  target_link_libraries(kite-fuzz PRIVATE kite-test-support ZLIB::ZLIB SDL2::SDL2)
  target_link_options(kite-fuzz PRIVATE -fsanitize=fuzzer)
  kite_compile_options(kite-fuzz)
  return()
endif()

kite_add_tests(fuzz)
target_sources(fuzz-tests PRIVATE fuzz/main.cpp) # so that it is compiled and linted
set_source_files_properties(fuzz/main.cpp PROPERTIES UNITY_GROUP fuzz)
kite_share_folders(fuzz-tests PRIVATE follow)
target_link_libraries(fuzz-tests PRIVATE kite-sandbox-app ZLIB::ZLIB)
