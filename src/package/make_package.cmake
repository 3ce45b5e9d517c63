# Gathers both programs and all that they need into BUILD/package/NAME.tar.gz.
# Run with -P, given SOURCE, BUILD, NAME, STRIP, and SDL: the SDL2 library of the conda environment that built them.
cmake_minimum_required(VERSION 3.25...4.4)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)

cmake_path(GET SDL PARENT_PATH library_folder)
cmake_path(GET library_folder PARENT_PATH environment)
find_program(patchelf patchelf HINTS ${environment}/bin REQUIRED)
set(stage ${BUILD}/package/${NAME})
file(GLOB earlier ${BUILD}/package/kite-[0-9]*) # and not the npm package beside them
file(REMOVE_RECURSE ${stage} ${earlier})
file(MAKE_DIRECTORY ${stage}/lib)

set(programs ${BUILD}/bin/kite ${BUILD}/bin/kite-sandbox)
set(sdl3 ${library_folder}/libSDL3.so.0) # SDL2 opens it at run time, so no list of dependencies shows it
# glibc and OpenGL must be the machine's own, to match its loader and its graphics driver.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${sdl3} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|GL)\\.so")
list(TRANSFORM libraries REPLACE "^.*/" "")
list(APPEND libraries libSDL3.so.0)
list(REMOVE_DUPLICATES libraries)

foreach(library IN LISTS libraries)
  file(COPY_FILE ${library_folder}/${library} ${stage}/lib/${library}) # conda's libraries look beside themselves
endforeach()
file(COPY ${programs} DESTINATION ${stage}/bin)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${stage}/bin
  COMMAND ${patchelf} --force-rpath --set-rpath $ORIGIN/../lib kite kite-sandbox)
# The C++ runtime comes with debugging information, which would be half of the archive.
file(GLOB runtime ${stage}/lib/libstdc++.so* ${stage}/lib/libgcc_s.so* ${stage}/lib/libgomp.so*)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${STRIP} --strip-debug ${runtime})

file(COPY ${SOURCE}/presets ${SOURCE}/assets ${BUILD}/share/kite/fonts DESTINATION ${stage}/share/kite)
file(COPY ${SOURCE}/docs ${SOURCE}/LICENSE ${CMAKE_CURRENT_LIST_DIR}/README.md DESTINATION ${stage})
kite_copy_licences(${environment} ${stage}/licences LIBRARIES ${libraries}
  PACKAGES cli11 fast_float font-ttf-noto-cjk glm nlohmann_json)

execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${BUILD}/package
  COMMAND tar --create --gzip --owner=0 --group=0 --numeric-owner --sort=name --file partial ${NAME})
file(RENAME ${BUILD}/package/partial ${stage}.tar.gz)
