add_library(kite)
kite_sources_under(kite .)
add_library(kite::kite ALIAS kite)

target_include_directories(kite PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
kite_share_folders(kite PRIVATE follow text)
target_link_libraries(kite PRIVATE $<BUILD_INTERFACE:${KITE_GLM}> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(kite PRIVATE KITE_VERSION="${PROJECT_VERSION}")
set_target_properties(kite PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  POSITION_INDEPENDENT_CODE ON)
kite_compile_options(kite)

# The step is many small functions on small vectors. It is only quick if the compiler sees them together and inlines
# them, which changes no bit of the result.
set_target_properties(kite PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
file(GLOB step_sources sense/*.cpp behave/*.cpp navigate/*.cpp move/*.cpp world/*.cpp preset/tuning.cpp
  capture/history.cpp capture/people_nearby.cpp api/world_api.cpp)
set_source_files_properties(${step_sources} PROPERTIES UNITY_GROUP step)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT KITE_SANITIZE)
  # For that unit alone: the others would take twice as long to compile, and gain nothing.
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/kite.dir/Unity/unity_step_cxx.cxx PROPERTY COMPILE_OPTIONS
    --param=max-inline-insns-single=1000 --param=max-inline-insns-auto=400 --param=inline-unit-growth=1000
    --param=large-function-growth=2000)
endif()
# The first flag undoes a game's own fast-math, which would change the bits and let NaN past the checks.
if(NOT MSVC)
  target_compile_options(kite BEFORE PRIVATE -fno-fast-math -fno-math-errno -fno-trapping-math)
endif()

include(packaging/linking.cmake)
if(KITE_INSTALL)
  include(packaging/install.cmake)
endif()
