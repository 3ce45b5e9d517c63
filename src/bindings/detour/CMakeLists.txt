# Headers only, and not linked to Detour, since each game has its own build of that.
add_library(kite-detour INTERFACE)
add_library(kite::detour ALIAS kite-detour)
set_target_properties(kite-detour PROPERTIES EXPORT_NAME detour)
if(KITE_INSTALL)
  install(TARGETS kite-detour EXPORT kite) # its headers go beside kite.h
endif()
target_include_directories(kite-detour INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(kite-detour INTERFACE cxx_std_17)
target_link_libraries(kite-detour INTERFACE kite::kite)
