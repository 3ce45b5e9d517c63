#include "mesh.h"

#include <new>

#include "kite/mesh/answers.hpp"
#include "lab/io/error.hpp"
#include "lab/shapes/face_search.hpp"

using namespace kite;
using lab::terrain::FaceMesh;

struct kite_mesh {
  kite_mesh(const lab::NavMesh& source, const std::vector<lab::Link>& links)
      : radius(source.radius), faces(source), search(faces, links), answers(faces, placement, radius) {}

  double radius;
  FaceMesh faces;
  lab::terrain::FaceSearch search;
  mesh_detail::Placement placement;
  mesh_detail::Answers<FaceMesh> answers;
};

kite_status kite_mesh_create(const kite_place* corners, size_t face_count, size_t sides, const double* links,
                             size_t link_count, double radius, kite_mesh** mesh) {
  constexpr std::size_t kLinkNumbers = 7;
  try {
    lab::NavMesh source{.vertices = {}, .faces = {face_count, std::vector<std::uint32_t>()}, .radius = radius};
    for (std::uint32_t corner = 0; corner < face_count * sides; ++corner) {
      source.vertices.push_back(lab::to_place(corners[corner]));
      source.faces[corner / sides].push_back(corner);
    }
    std::vector<lab::Link> crossings;
    for (const double* link = links; link < links + kLinkNumbers * link_count; link += kLinkNumbers)
      crossings.push_back({{{link[0], link[1]}, link[2]}, {{link[3], link[4]}, link[5]}, link[6] != 0});
    *mesh = new kite_mesh(source, crossings);
    return KITE_OK;
  } catch (const lab::UserError&) {
    return KITE_ERROR_LIMIT;
  } catch (const std::exception&) {
    return KITE_ERROR_OUT_OF_MEMORY;
  }
}

void kite_mesh_destroy(kite_mesh* mesh) { delete mesh; }

void kite_mesh_terrain(kite_mesh* mesh, kite_terrain* terrain) {
  *terrain = {sizeof(kite_terrain), mesh, mesh->radius, kite_mesh_sweep, kite_mesh_nearest, kite_mesh_route};
}

double kite_mesh_sweep(void* mesh, kite_place from, kite_vec2 to, double radius, kite_vec2* normal, double* height) {
  return static_cast<kite_mesh*>(mesh)->answers.sweep(from, to, radius, *normal, *height);
}

int32_t kite_mesh_nearest(void* mesh, kite_place point, double radius, double reach, kite_place* found) {
  return static_cast<kite_mesh*>(mesh)->answers.nearest(point, radius, reach, *found) ? 1 : 0;
}

int32_t kite_mesh_route(void* mesh, kite_follower_id /*follower*/, kite_place from, kite_place to, double radius,
                        kite_corner* corners, int32_t capacity, int32_t* count, double* length) {
  kite_mesh& own = *static_cast<kite_mesh*>(mesh);
  const auto find = [&](const FaceMesh::Foothold& start, const FaceMesh::Foothold& end, const mesh_detail::Spot& goal) {
    return own.search.find(start, end, goal, 2 * (radius - own.radius));
  };
  try {
    return own.answers.route(from, to, radius, find, own.search.corners(), corners, capacity, *count, *length);
  } catch (const std::bad_alloc&) {
    return KITE_ROUTE_PENDING;
  }
}
