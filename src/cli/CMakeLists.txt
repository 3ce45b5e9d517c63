add_library(kite-options STATIC interruption.cpp program.cpp progress.cpp run_options.cpp)
kite_share_folders(kite-options PUBLIC cli)
target_link_libraries(kite-options PUBLIC kite-lab CLI11::CLI11)
kite_compile_options(kite-options)
kite_compile_quickly(run_options.cpp main.cpp)

add_executable(kite-cli main.cpp check_command.cpp judge_commands.cpp search_commands.cpp level_commands.cpp
  preset_commands.cpp project_commands.cpp run_commands.cpp)
set_target_properties(kite-cli PROPERTIES OUTPUT_NAME kite)
target_link_libraries(kite-cli PRIVATE kite-options)
kite_compile_options(kite-cli)
set_target_properties(kite-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
