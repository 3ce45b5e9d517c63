/* The sandbox's own navmesh, for the package's ready-made grounds. The same faces then give the same answers in a game
 * as in the sandbox. No function throws. The package has checked every number. */
#ifndef KITE_WEB_MESH_H
#define KITE_WEB_MESH_H

#include "kite/kite.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kite_mesh kite_mesh;

/* `corners` holds `sides` for each convex face. `links` holds seven numbers for each: its start, its end, and 1 if it
 * goes both ways. A link's id is its index plus 1. */
KITE_API kite_status kite_mesh_create(const kite_place* corners, size_t face_count, size_t sides, const double* links,
                                      size_t link_count, double radius, kite_mesh** mesh);
KITE_API void kite_mesh_destroy(kite_mesh* mesh);
KITE_API void kite_mesh_terrain(kite_mesh* mesh, kite_terrain* terrain);

/* That terrain's answers. */
KITE_API double kite_mesh_sweep(void* mesh, kite_place from, kite_vec2 to, double radius, kite_vec2* normal,
                                double* height);
KITE_API int32_t kite_mesh_nearest(void* mesh, kite_place point, double radius, double reach, kite_place* found);
KITE_API int32_t kite_mesh_route(void* mesh, kite_follower_id follower, kite_place from, kite_place to, double radius,
                                 kite_corner* corners, int32_t capacity, int32_t* count, double* length);

#ifdef __cplusplus
}
#endif

#endif /* KITE_WEB_MESH_H */
