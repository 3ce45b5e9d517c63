// A level at one moment, asked in the same way whether it is open ground, flat or a mesh.
#pragma once

#include "lab/navigation/navigator.hpp"

namespace kite::lab {

struct Walked {
  Hit hit;
  double height = 0;  // where it ends
};

struct Directions {
  bool arrives = true;
  std::vector<kite_corner> corners;  // without the start, and with the end
};

// On a mesh, whatever stops a follower stops the player, and nobody is narrower than the mesh was baked for.
class LevelAt {
 public:
  // A null navigator is open ground.
  explicit LevelAt(const Navigator* navigator = nullptr, double time = 0) : navigator_(navigator), time_(time) {}

  bool is_open_ground() const { return navigator_ == nullptr; }
  Walked sweep(const Place& from, Vec to, double radius, Blockers blockers) const;
  std::optional<Place> nearest_free(const Place& point, double radius, double reach, Blockers blockers) const;
  // Whether the disc can walk straight there, and not just pass over or under it.
  bool is_clear(const Place& from, const Place& to, double radius) const;
  bool sees(const Place& from, const Place& to) const;
  Directions route(const Place& from, const Place& to, double radius) const;
  std::vector<Link> links() const;
  // Of the ground under `place`, over the `dt` that ends now.
  kite_motion motion_under(const Place& place, double dt) const;

 private:
  Terrain* terrain() const;

  const Navigator* navigator_;
  double time_;
};

}  // namespace kite::lab
