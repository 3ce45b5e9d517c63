# Copies licence texts from the conda packages that the bundled files came from.

# Sets name, version, licence and info (the package's own notes, in conda's cache) from a file in conda-meta.
function(kite_read_package record)
  file(READ ${record} json)
  string(JSON name GET "${json}" name)
  string(JSON version GET "${json}" version)
  string(JSON licence GET "${json}" license)
  string(JSON cached GET "${json}" link source)
  if(NOT IS_DIRECTORY ${cached}/info)
    message(FATAL_ERROR "The licence of ${name} was in ${cached}, which is gone. "
      "Delete ${environment} and run ./run package again.")
  endif()
  set(info ${cached}/info)
  return(PROPAGATE name version licence info)
endfunction()

function(kite_copy_licence record destination)
  kite_read_package(${record})
  set(folder ${destination}/${name})
  if(licence MATCHES "GCC-exception") # GCC's runtime has only the exception; binutils has the licence that it amends
    file(GLOB binutils ${environment}/conda-meta/binutils_impl_*.json)
    block()
      kite_read_package(${binutils})
      file(COPY ${info}/licenses/COPYING3 ${environment}/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION
        DESTINATION ${folder})
    endblock()
  elseif(name STREQUAL pugixml) # its package has only a README; the text ends its header
    file(READ ${environment}/include/pugixml.hpp header)
    string(FIND "${header}" "/**" last_comment REVERSE)
    string(SUBSTRING "${header}" ${last_comment} -1 text)
    file(WRITE ${folder}/LICENSE "${text}")
  else()
    file(COPY ${info}/licenses/ DESTINATION ${folder})
  endif()
  if(licence MATCHES "GPL") # the recipe names the exact source, and holds the patches and the build script
    file(COPY ${info}/recipe DESTINATION ${folder})
  endif()
  list(JOIN ARGN ", " files)
  file(APPEND ${destination}/README.md "| [${name}](${name}) | ${version} | ${licence} | ${files} |\n")
endfunction()

# LIBRARIES are files in the environment's lib folder. PACKAGES are those that are bundled in some other form.
function(kite_copy_licences environment destination)
  cmake_parse_arguments(PARSE_ARGV 2 left "" "" "LIBRARIES;PACKAGES")
  file(WRITE ${destination}/README.md [[
# Third-party software in this package

These are conda-forge's builds. The files in `lib` are shared libraries, which you may replace with your own.
For those under the GPL or LGPL, `recipe` in the package's folder names the source and holds the build's patches.

| Package | Version | Licence, as conda-forge labels it (the text governs) | In `lib` |
|---|---|---|---|
]])
  file(GLOB records ${environment}/conda-meta/*.json)
  foreach(record IN LISTS records)
    file(READ ${record} json)
    set(owned "")
    foreach(library IN LISTS left_LIBRARIES)
      file(REAL_PATH ${environment}/lib/${library} real) # a link may belong to another package than its target
      cmake_path(GET real FILENAME real)
      string(FIND "${json}" "\"lib/${real}\"" at)
      if(at GREATER -1)
        list(APPEND owned ${library})
      endif()
    endforeach()
    string(REGEX REPLACE "^.*/([^/]+)-[^-]+-[^-]+$" "\\1" package ${record})
    if(owned OR package IN_LIST left_PACKAGES)
      kite_copy_licence(${record} ${destination} ${owned})
      list(REMOVE_ITEM left_LIBRARIES "" ${owned})
      list(REMOVE_ITEM left_PACKAGES ${package})
    endif()
  endforeach()
  if(left_LIBRARIES OR left_PACKAGES)
    message(FATAL_ERROR "No package in ${environment} gives a licence for: ${left_LIBRARIES} ${left_PACKAGES}")
  endif()
endfunction()
