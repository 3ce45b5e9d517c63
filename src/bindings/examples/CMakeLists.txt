# A game's project, to copy. It uses an installed Kite, or with -DKITE_GIT_URL=... fetches and builds one.
cmake_minimum_required(VERSION 3.25)
project(my_game VERSION 1.0 LANGUAGES C)

if(KITE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(kite GIT_REPOSITORY "${KITE_GIT_URL}" GIT_TAG main) # better, a release's tag or a commit
  FetchContent_MakeAvailable(kite)
else()
  find_package(kite 0.2 CONFIG REQUIRED)
endif()

add_executable(minimal minimal.c)
target_compile_features(minimal PRIVATE c_std_99)
target_link_libraries(minimal PRIVATE kite::kite)

add_executable(own_body own_body.c)
target_compile_features(own_body PRIVATE c_std_99)
target_link_libraries(own_body PRIVATE kite::kite $<$<BOOL:${UNIX}>:m>)

add_executable(quest quest.c)
target_compile_features(quest PRIVATE c_std_99)
target_link_libraries(quest PRIVATE kite::kite $<$<BOOL:${UNIX}>:m>)

add_executable(live_tuning live_tuning.c)
target_compile_features(live_tuning PRIVATE c_std_99)
target_link_libraries(live_tuning PRIVATE kite::kite $<$<BOOL:${UNIX}>:m>)
