cmake_minimum_required(VERSION 3.25)
project(kite VERSION 0.2.0 DESCRIPTION "An RPG companion that follows the player naturally" LANGUAGES C CXX)

option(KITE_BUILD_TOOLS "Build the kite command and the sandbox, as well as the library" OFF)
option(KITE_BUILD_TESTS "Build the tests (needs KITE_BUILD_TOOLS)" OFF)
option(KITE_INSTALL "Let cmake --install install the library" ${PROJECT_IS_TOP_LEVEL})
option(KITE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(KITE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(KITE_SANITIZE_QUICKLY "Outside the library, leave out the sanitizers' checks that compile slowest" OFF)
option(KITE_FUZZ "Build kite-fuzz; see .ci/fuzz" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
  endif()
endif()

function(kite_compile_options target)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise /Zc:preprocessor)
    return()
  endif()
  # Fused multiply-add would change the last bits from one processor to the next, and so break replays.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off
    $<$<BOOL:${KITE_WARNINGS_AS_ERRORS}>:-Werror>)
  # So would the x87's wider registers, which 32-bit x86 uses by default. Emscripten only calls itself x86.
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|[xX]86|x86_64|AMD64|amd64)$"
      AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
  endif()
  # GCC would pack each pair of doubles through memory, and stall on it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  if(KITE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    if(KITE_SANITIZE_QUICKLY AND NOT target STREQUAL kite)
      target_compile_options(${target} PRIVATE -fno-sanitize-address-use-after-scope
        -fno-sanitize=null,nonnull-attribute,alignment,vptr,pointer-overflow,object-size)
    endif()
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    # As a shared library, the sanitizer spends a sixth of a run finding its thread-local state.
    target_link_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-static-libasan;-static-libubsan>")
  endif()
endfunction()

# Compiles each folder as one unit, since parsing the same headers for every file would be most of the time that building
# and linting take. So a name in an unnamed namespace must be unique within its unit.
function(kite_build_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Small folders that are compiled as one unit after all, which is named for the first.
function(kite_join_folders first)
  foreach(folder IN LISTS ARGV)
    file(GLOB_RECURSE sources ${folder}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${first})
  endforeach()
endfunction()

# For files that use CLI11, which compiles far longer than it runs.
function(kite_compile_quickly)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

# Lets a target include from the named folders of src/ and no others, which enforces the direction of dependencies:
# lab cannot reach past kite.h, nor the library into lab.
function(kite_share_folders target scope)
  set(view ${PROJECT_BINARY_DIR}/includes/${target})
  file(MAKE_DIRECTORY ${view})
  foreach(folder IN LISTS ARGN)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${view}/${folder} SYMBOLIC RESULT failure)
    if(failure) # no symbolic links here
      set(view ${PROJECT_SOURCE_DIR}/src)
      break()
    endif()
  endforeach()
  target_include_directories(${target} ${scope} ${view})
endfunction()

# Gives a target every .cpp file under a folder, apart from a main.cpp.
function(kite_sources_under target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  target_sources(${target} PRIVATE ${sources})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(NORMAL_PATH parent)
    string(REGEX REPLACE "^.*/([^/]+)/?$" "\\1" group "${parent}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

include(third_party/dependencies.cmake)
add_subdirectory(src/follow)
add_subdirectory(src/bindings/detour)

if(KITE_BUILD_TOOLS)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(KITE_BUILD_TESTS)
    enable_testing()
  endif()
  add_subdirectory(src/package)
  add_subdirectory(src/lab)
  add_subdirectory(src/cli)
  add_subdirectory(src/sandbox)
  add_subdirectory(src/bench/frames)
  add_subdirectory(src/bench/web)
  if(KITE_HAS_RECAST)
    add_subdirectory(src/bench)
  endif()
  if(KITE_SANITIZE) # the rest takes longer to optimise than to run, but this is where the tests spend their time
    target_compile_options(kite PRIVATE -O1)
    set_source_files_properties(src/lab/navigation/obstacles.cpp src/lab/take/block_codec.cpp
      TARGET_DIRECTORY kite-lab PROPERTIES COMPILE_OPTIONS -O2)
  endif()
  if(KITE_BUILD_TESTS)
    add_subdirectory(tests)
  endif()
endif()
