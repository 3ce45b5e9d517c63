# What the library exports, what it is called, and what a program in C must link with it.

set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_DUPLICATES cxx_runtime)

# No release breaks the interface, so a game that was linked with 0.1, or asks for it, takes any later one.
set(interface_version 0.1)

if(MINGW)
  target_compile_options(kite PRIVATE -include${CMAKE_CURRENT_LIST_DIR}/mingw_sqrt.hpp)
endif()

# Only Windows needs a definition, so elsewhere one build folder gives both kinds of library from the same objects.
set_target_properties(kite PROPERTIES DEFINE_SYMBOL "")
if(NOT BUILD_SHARED_LIBS)
  # CMake adds the C++ runtime by itself only in a project that has enabled C++.
  foreach(library IN LISTS cxx_runtime)
    target_link_libraries(kite INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
elseif(WIN32)
  set_target_properties(kite PROPERTIES DEFINE_SYMBOL KITE_BUILDING_SHARED PREFIX "")
  if(MINGW)
    target_link_options(kite PRIVATE -static) # so that kite.dll needs none of MinGW's own
  endif()
else()
  set_target_properties(kite PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${interface_version})
  if(APPLE)
    target_link_options(kite PRIVATE LINKER:-exported_symbol,_kite_*)
  else()
    target_link_options(kite PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
    set_target_properties(kite PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map)
  endif()
endif()
