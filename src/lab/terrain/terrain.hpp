// Answers questions about a level that has a navmesh, links or platforms, at one moment after another.
#pragma once

#include <list>
#include <memory>

#include "lab/level/moving_parts.hpp"

namespace kite::lab {

namespace terrain {
class FaceMesh;
}

// Even questions fill caches, so a terrain belongs to one thread. No answer depends on what was asked before.
class Terrain {
 public:
  // Throws a UserError if the level's ground cannot be made into a mesh.
  explicit Terrain(const Level& level);
  ~Terrain();
  Terrain(const Terrain&) = delete;
  Terrain& operator=(const Terrain&) = delete;

  // Puts the platforms where they are then.
  void set_time(double time);
  // The ways between places change only when this does.
  std::vector<Berth> berths() const;
  double baked_radius() const { return fixed_.radius; }

  // As a kite_terrain's.
  double sweep(kite_place from, kite_vec2 to, double radius, kite_vec2& normal, double& height);
  bool nearest(kite_place point, double radius, double reach, kite_place& found);
  int32_t route(kite_place from, kite_place to, double radius, kite_corner* corners, int32_t capacity, int32_t& count,
                double& length);

  // Of the floors at that very point, the one nearest its height.
  std::optional<double> floor_under(const Place& place);
  // The heights of its largest floors, from the lowest.
  std::vector<double> storeys();
  // Each way over each link, with its ends on the mesh.
  std::vector<Link> usable_links();
  // With the decks of the platforms that are at rest.
  const terrain::FaceMesh& mesh();

 private:
  struct Piece;

  Piece& land();
  Piece& piece_under(const kite_place& place);

  NavMesh fixed_;
  std::vector<Link> links_;
  std::vector<Platform> platforms_;
  std::vector<DeckPose> poses_;
  std::vector<std::unique_ptr<Piece>> decks_;                               // each an island while it is under way
  std::list<std::pair<std::vector<Berth>, std::unique_ptr<Piece>>> lands_;  // the latest first
  bool is_land_current_ = false;
};

}  // namespace kite::lab
