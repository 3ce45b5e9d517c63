// Exact answers about a disc among solids and bystanders. Asking fills a cache, so each thread needs its own.
#pragma once

#include "lab/navigation/box_tree.hpp"
#include "lab/navigation/contact.hpp"
#include "lab/navigation/neighbourhoods.hpp"

namespace kite::lab::navigation {

class Obstacles {
 public:
  // `rings` have the solid on their left, and do not cross.
  Obstacles(const std::vector<Polygon>& rings, const std::vector<Bystander>& bystanders);

  // As Navigator's.
  Hit sweep(Vec from, Vec to, double radius) const;
  std::optional<Vec> nearest_free(Vec point, double radius, double reach) const;

  bool is_clear(Vec from, Vec to, double radius) const { return sweep(from, to, radius).share >= 1; }
  // Empty if there are no obstacles.
  const Box& bounds() const { return bounds_; }

 private:
  const Neighbourhood& around(Vec point) const;
  void survey(Neighbourhood& square) const;
  // Calls `look` for every edge within `reach` of `point`, and perhaps others. Gives false if there are too many.
  template <typename Look>
  bool each_near(Vec point, double reach, const Look& look) const;
  bool is_plainly_free(Vec point, double radius) const;
  bool is_in_solid(Vec point) const;
  bool is_behind_a_face(Vec point) const;
  bool fits(Vec point, double radius) const;
  Vec nearest_on_faces(Vec point) const;

  std::vector<Edge> edges_;
  BoxTree tree_;
  Box bounds_;
  mutable Neighbourhoods neighbourhoods_;
};

}  // namespace kite::lab::navigation
