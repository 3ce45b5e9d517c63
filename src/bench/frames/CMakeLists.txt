add_executable(kite-frame-bench main.cpp)
target_link_libraries(kite-frame-bench PRIVATE kite-sandbox-app)
add_dependencies(kite-frame-bench kite-font)
kite_compile_options(kite-frame-bench)
