add_executable(kite-web-peer peer.cpp)
target_link_libraries(kite-web-peer PRIVATE kite::kite)
kite_compile_options(kite-web-peer)
