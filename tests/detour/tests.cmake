kite_add_tests(detour)
target_link_libraries(detour-tests PRIVATE kite-recast-mesh Recast::Recast Recast::DetourCrowd)
target_compile_options(detour-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>) # the adapter is compiled into them

add_library(kite-test-windows-macros OBJECT windows/macros.cpp)
target_link_libraries(kite-test-windows-macros PRIVATE kite::detour Recast::Detour)
kite_compile_options(kite-test-windows-macros)

# The cases of tests/walls a second time, on navmeshes. An object library, since the tests themselves are unoptimised.
add_library(kite-test-on-detour OBJECT support/on_detour.cpp)
target_link_libraries(kite-test-on-detour PUBLIC kite-test-support kite-recast-mesh kite::detour)
kite_compile_options(kite-test-on-detour)
target_link_libraries(walls-tests PRIVATE kite-test-on-detour)
gtest_discover_tests(walls-tests TEST_PREFIX OnDetour. TEST_FILTER -LevelEdit.* DISCOVERY_MODE PRE_TEST
  DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS on-detour ENVIRONMENT KITE_TEST_GROUND=detour)
