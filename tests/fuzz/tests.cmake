# The sandbox's readers need no window, so they are built here without the rest of it.
if(KITE_FUZZ)
  add_executable(kite-fuzz fuzz/main.cpp fuzz/readers.cpp)
  foreach(folder language project session studies workspace)
    kite_sources_under(kite-fuzz ../src/sandbox/${folder})
  endforeach()
  kite_build_by_folder(kite-fuzz)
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
