# Gives the target kite::kite. Its dependencies are compiled in, so there is nothing more to find.
include("${CMAKE_CURRENT_LIST_DIR}/kite-targets.cmake")
