// Exact answers about a disc among solids and bystanders. Asking fills a cache, so each thread needs its own.
#pragma once

#include "lab/navigation/contact.hpp"
#include "lab/navigation/neighbourhoods.hpp"
#include "lab/shapes/box_tree.hpp"

namespace kite::lab::navigation {

class Obstacles {
 public:
  // `rings` have the solid on their left, and do not cross.
  Obstacles(const std::vector<Polygon>& rings, const std::vector<Bystander>& bystanders);

  Obstacles(const Obstacles&) = delete;
  Obstacles& operator=(const Obstacles&) = delete;

  // As Navigator's.
  Hit sweep(Vec from, Vec to, double radius) const;
  std::optional<Vec> nearest_free(Vec point, double radius, double reach) const;

  bool is_clear(Vec from, Vec to, double radius) const { return sweep(from, to, radius).share >= 1; }
  // Empty if there are no obstacles.
  const Box& bounds() const { return bounds_; }

 private:
  // A point, and what is known of its square until the next call of around().
  struct Near {
    const Neighbourhood* square;
    double off_centre;  // m

    bool is_plainly_free(double radius) const {
      return square->clearance() > radius + off_centre && !square->is_in_solid;
    }
    bool lists_all_within(double reach) const { return reach + off_centre < square->covers; }
  };

  Near around(Vec point) const;
  const Neighbourhood& survey(Vec point) const;
  // Whether `holds` for any listed edge that may be within `reach`.
  template <typename Test>
  bool any_near(const Near& near, double reach, const Test& holds) const;
  Hit sweep_by_tree(Vec from, Vec to, double radius) const;
  bool is_in_solid(Vec point, const Near& near) const;
  bool is_behind_a_face(Vec point) const;
  bool fits(Vec point, double radius) const;
  Vec nearest_on_faces(Vec point) const;

  std::vector<Edge> edges_;
  BoxTree tree_;
  Box bounds_;
  mutable Neighbourhoods neighbourhoods_;
};

}  // namespace kite::lab::navigation
