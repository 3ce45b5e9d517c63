// All that can be stood on at one moment, and so all that shadows fall on.
#pragma once

#include "lab/camera/scenery.hpp"
#include "sandbox/game_view/painter.hpp"

namespace kite::sandbox {

// Floors that share a height are drawn this far apart, so that the depth buffer can tell which is on top.
inline constexpr double kLayerGap = 0.004;  // m

class Floors {
 public:
  Floors() = default;
  Floors(const std::shared_ptr<const lab::Level>& level, double time, lab::Vec focus);

  const lab::Scenery& scenery() const { return *scenery_; }
  double lowest() const { return scenery_->lowest_floor(); }
  // As far as can be seen. A level with a navmesh has none.
  const std::optional<lab::Block>& ground() const { return ground_; }
  // Those that may be within `reach` of `place`, and there lie from `below` under it to `above` over it.
  std::vector<const lab::Block*> around(const lab::Place& place, double reach, double below, double above) const;
  // Where a ray lands, or else the floor in front of the wall that it meets.
  std::optional<lab::Place> first_along(lab::Vec3 from, lab::Vec3 to, double ceiling) const;

 private:
  std::shared_ptr<const lab::Scenery> scenery_;
  std::optional<lab::Block> ground_;
  std::vector<lab::Block> decks_;
};

// Where sunlight through `point` meets the floor's plane.
lab::Vec shadow_of(lab::Vec3 point, const lab::Block& floor);
// Shades the part of the floor that a convex, anticlockwise outline covers. It uses the outline up.
void paint_shadow(Painter& painter, lab::Polygon& outline, const lab::Block& floor);

}  // namespace kite::sandbox
