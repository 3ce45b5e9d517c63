# The library and the sandbox's navmesh as WebAssembly. ./run web builds this, and then tools/pack.mjs makes the package.
cmake_minimum_required(VERSION 3.25)
project(kite-web LANGUAGES C CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# GLM is headers only, but conda's package of it refuses a target that is not 64-bit.
find_path(KITE_GLM_HEADERS glm/glm.hpp REQUIRED)
add_library(glm::glm-header-only INTERFACE IMPORTED)
target_include_directories(glm::glm-header-only INTERFACE ${KITE_GLM_HEADERS})
file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/glm-config.cmake)

# The library refuses bad input by exceptions. These are Emscripten's own, since WebAssembly's need Chromium 95.
add_compile_options(-fexceptions)
add_compile_options(-flto) # not when linking, for which Emscripten would build its own libraries over again
add_subdirectory(../../.. kite)
set_target_properties(kite PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# ./run web compiles for the least size, which is too slow for the step. -O2 would add 18 kB, for under a tenth more speed.
set_property(SOURCE ${kite_BINARY_DIR}/src/follow/CMakeFiles/kite.dir/Unity/unity_step_cxx.cxx TARGET_DIRECTORY kite
  PROPERTY COMPILE_OPTIONS -Os)

set(shapes adjacency box_tree face_mesh face_search faces funnel)
list(TRANSFORM shapes REPLACE .+ ${kite_SOURCE_DIR}/src/lab/shapes/\\0.cpp)
add_executable(kite-wasm wasm/mesh.cpp wasm/to_chars.cpp ${shapes})
set_target_properties(kite-wasm PROPERTIES UNITY_BUILD ON OUTPUT_NAME runtime SUFFIX .mjs)
target_include_directories(kite-wasm PRIVATE wasm/stand_ins ${kite_SOURCE_DIR}/src)
target_link_libraries(kite-wasm PRIVATE kite::detour glm::glm-header-only)
kite_compile_options(kite-wasm)

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/generated/exports.txt)
set_target_properties(kite-wasm PROPERTIES LINK_DEPENDS ${exports})
target_link_options(kite-wasm PRIVATE -fexceptions -sEXPORTED_FUNCTIONS=@${exports}
  -sEXPORTED_RUNTIME_METHODS=addFunction,wasmMemory -sINCOMING_MODULE_JS_API=instantiateWasm -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=1MB
  -sINITIAL_HEAP=1MB -sMALLOC=emmalloc --no-entry)

# Above -O1, this Emscripten gives wasm-opt options that conda-forge's is too old for. So that is run apart.
# With the first kB of memory unused, it can fold offsets into loads and stores, which makes the script smaller.
target_link_options(kite-wasm PRIVATE -O1 -Wno-version-check -sGLOBAL_BASE=1024)
find_program(KITE_WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET kite-wasm POST_BUILD COMMAND ${KITE_WASM_OPT} -O2 -Os --low-memory-unused --strip-debug
  --strip-producers runtime.wasm -o runtime.wasm)
