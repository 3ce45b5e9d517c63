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

include(packaging/linking.cmake)
if(KITE_INSTALL)
  include(packaging/install.cmake)
endif()
