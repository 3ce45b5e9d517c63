# The archive for designers, which ./run package makes.
add_custom_target(kite-package COMMENT "Making the package" VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DSDL=$<TARGET_FILE:SDL2::SDL2>
    -DSTRIP=${CMAKE_STRIP} -DNAME=kite-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/make_package.cmake)
add_dependencies(kite-package kite-cli kite-sandbox)
