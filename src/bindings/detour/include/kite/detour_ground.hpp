// Answers Kite's questions about a level from a Detour navmesh. Headers only, in C++17. See docs/detour.md.
//
//   kite::DetourGround ground(query, filter);
//   const kite_terrain terrain = ground.terrain();
//   kite_world_set_terrain(world, &terrain);
#pragma once

// <windows.h> makes macros of these two unless it is told not to.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include "kite/detour/flat_answers.hpp"
#include "kite/detour/obj.hpp"
#include "kite/mesh/answers.hpp"

namespace kite {

struct DetourOptions {
  // Metres that the mesh keeps from walls. At 0, terrain() takes the agent radius that the tiles were baked for.
  double mesh_radius = 0;
  double units_per_metre = 1;  // of the mesh
  // The directions of Kite's x and y, as Detour's (x, z). They must be at right angles, and of length 1.
  kite_vec2 x_axis{1, 0};
  kite_vec2 y_axis{0, -1};
  // For queries() alone: metres above and below set_height() beyond which the mesh is not looked for.
  double height_range = mesh_detail::kEndless;
};

// The query must have been through init(). It and the filter must outlive this, and this must outlive its use by a
// world. Tiles, flags and the filter may change between steps. Only the constructor and obj() allocate. One thread at a
// time.
class DetourGround {
 public:
  DetourGround(const dtNavMeshQuery& query, const dtQueryFilter& filter, const DetourOptions& options = {})
      : query_(query),
        filter_(filter),
        options_(options),
        unmoved_{
            options.units_per_metre, {options.x_axis.x, options.x_axis.y}, {options.y_axis.x, options.y_axis.y}, {}},
        placement_(unmoved_),
        surface_(query, filter, options.units_per_metre),
        search_(query, filter, surface_) {}
  DetourGround(const DetourGround&) = delete;
  DetourGround& operator=(const DetourGround&) = delete;

  // For kite_world_set_terrain, once a tile is loaded. A link's id is the off-mesh connection's dtPolyRef.
  kite_terrain terrain() {
    baked_radius_ = options_.mesh_radius;
    for_each_tile([this](const dtMeshTile& tile) {
      if (baked_radius_ <= 0) baked_radius_ = tile.header->walkableRadius / options_.units_per_metre;
    });
    return {sizeof(kite_terrain),
            this,
            baked_radius_,
            [](void* self, kite_place from, kite_vec2 to, double radius, kite_vec2* normal, double* height) {
              return of(self).answers().sweep(from, to, radius, *normal, *height);
            },
            [](void* self, kite_place point, double radius, double reach, kite_place* found) -> int32_t {
              return of(self).answers().nearest(point, radius, reach, *found) ? 1 : 0;
            },
            [](void* self, kite_follower_id /*follower*/, kite_place from, kite_place to, double radius,
               kite_corner* corners, int32_t capacity, int32_t* count, double* length) {
              mesh_detail::DetourSearch& search = of(self).search_;
              const auto find = [&](const Foothold& start, const Foothold& end, const mesh_detail::Spot& goal) {
                return search.find(start, end, goal, 1);
              };
              return of(self).answers().route(from, to, radius, find, search.corners(), corners, capacity, *count,
                                              *length);
            }};
  }

  // Between Detour's (x, y, z) and Kite's places.
  kite_place place_of(const float* position) const {
    return placement_.to_kite(mesh_detail::Spot{mesh_detail::flat(position), position[1]});
  }
  void position_of(kite_place place, float* position) const {
    const mesh_detail::Spot spot = placement_.to_mesh(place);
    position[0] = static_cast<float>(spot.point.x);
    position[1] = static_cast<float>(spot.height);
    position[2] = static_cast<float>(spot.point.z);
  }

  // For a mesh that moves, such as a ship's: where its origin now is, and how far it has turned counter-clockwise.
  void set_placement(kite_place origin, double degrees) { placement_ = unmoved_.moved(origin, degrees); }

  // All that the filter passes, links included, as the text of an OBJ file that the sandbox opens as a level.
  std::string obj() const {
    mesh_detail::ObjWriter writer(placement_);
    for_each_tile([&](const dtMeshTile& tile) { writer.add(*query_.getAttachedNavMesh(), tile, query_, filter_); });
    return writer.text();
  }

  // ---- For a game on one floor, with no links ----

  // For kite_world_set_ground.
  kite_ground queries() {
    return {sizeof(kite_ground), this,
            [](void* self, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
              return of(self).flat_answers().sweep(from, to, radius, *normal);
            },
            [](void* self, kite_vec2 point, double radius, double reach, kite_vec2* found) -> int32_t {
              return of(self).flat_answers().nearest(point, radius, reach, *found) ? 1 : 0;
            },
            [](void* self, kite_follower_id /*follower*/, kite_vec2 from, kite_vec2 to, double radius,
               kite_vec2* corners, int32_t capacity, int32_t* count, double* length) {
              return of(self).flat_answers().route(of(self).search_, from, to, radius, corners, capacity, *count,
                                                   *length);
            }};
  }

  // The player's height, as Detour's y. Where floors lie above one another, the party is on the one nearest to it.
  void set_height(float height) { height_ = height; }

  kite_vec2 from_mesh(const float* position) const { return placement_.to_kite(mesh_detail::flat(position)); }

  // Gives Detour's (x, y, z) for a point of Kite's, at the height of the mesh there or beside it. If there is no mesh
  // within a metre, it returns false and leaves y as it was.
  bool to_mesh(kite_vec2 point, float* position) {
    const mesh_detail::Point place = placement_.to_mesh(point);
    position[0] = static_cast<float>(place.x);
    position[2] = static_cast<float>(place.z);
    const Foothold foothold = flat_surface().foothold(place, options_.units_per_metre);
    if (foothold) position[1] = surface_.height_on(foothold.polygon, foothold.point);
    return static_cast<bool>(foothold);
  }

 private:
  using Foothold = mesh_detail::DetourSurface::Foothold;

  static DetourGround& of(void* self) { return *static_cast<DetourGround*>(self); }

  mesh_detail::Answers<mesh_detail::DetourSurface> answers() { return {surface_, placement_, baked_radius_}; }
  mesh_detail::FlatAnswers flat_answers() { return {flat_surface(), placement_, options_.mesh_radius}; }
  mesh_detail::DetourSurface& flat_surface() {
    surface_.look_at(height_, options_.height_range * options_.units_per_metre);
    return surface_;
  }

  template <typename Visit>
  void for_each_tile(const Visit& visit) const {
    const dtNavMesh& mesh = *query_.getAttachedNavMesh();
    for (int index = 0; index < mesh.getMaxTiles(); ++index) {
      if (mesh.getTile(index)->header != nullptr) visit(*mesh.getTile(index));
    }
  }

  const dtNavMeshQuery& query_;
  const dtQueryFilter& filter_;
  DetourOptions options_;
  mesh_detail::Placement unmoved_;
  mesh_detail::Placement placement_;
  mesh_detail::DetourSurface surface_;
  mesh_detail::DetourSearch search_;
  double baked_radius_ = 0;
  double height_ = 0;
};

}  // namespace kite

#pragma pop_macro("max")
#pragma pop_macro("min")
