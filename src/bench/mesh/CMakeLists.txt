add_library(kite-recast-mesh STATIC recast_mesh.cpp)
kite_share_folders(kite-recast-mesh PUBLIC bench)
target_link_libraries(kite-recast-mesh PUBLIC kite-lab Recast::Detour PRIVATE Recast::Recast)
kite_compile_options(kite-recast-mesh)
