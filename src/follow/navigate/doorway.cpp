#include "follow/navigate/doorway.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kDoorstep = 0.35;  // of the door width, before and after a narrow place

struct Gauge {
  const Ground& ground;
  double width;   // m: anything less is narrow
  double feeler;  // m; a ray would slip past the end of a thin wall

  bool is_narrow(Vec point, Vec across) const {
    const auto room = [&](Vec way) { return ground.sweep(point, point + way * (width - 2 * feeler), feeler).share; };
    const double one_side = room(across);
    return one_side < 1 && one_side + room(-across) < 1;
  }

  // Whether a short walk through `point` passes from a narrow place into an open one.
  bool passes_a_mouth(Vec point, Vec along) const {
    const Vec doorstep = along * (kDoorstep * width);
    const double before = ground.sweep(point, point - doorstep, feeler).share;
    const double after = ground.sweep(point, point + doorstep, feeler).share;
    bool narrow = false;
    bool open = false;
    for (int step = -3; step <= 3 && !(narrow && open); ++step) {
      const double share = step / 3.0;
      if (share < -before || share > after) continue;
      const Vec probe = point + doorstep * share;
      if (!is_narrow(probe, left_of(along))) {
        open = true;
      } else if (!narrow) {  // a room's corner is narrow too, but leads nowhere
        narrow = ground.is_clear(probe - doorstep, probe + doorstep, feeler);
      }
    }
    return narrow && open;
  }
};

}  // namespace

bool is_doorway(const Ground& ground, Vec point, const Tuning& values) {
  const double radius = values.distance_body_radius;
  const Gauge gauge{ground, values.walls_door_width, 0.5 * radius};
  if (gauge.width <= 2 * gauge.feeler || ground.fits(point, 0.66 * gauge.width)) return false;
  for (const double aside : {0.0, -radius, radius}) {
    for (int turn = 0; turn < 8; ++turn) {
      const Vec along = direction_of(22.5 * turn);
      if (gauge.passes_a_mouth(point + left_of(along) * aside, along)) return true;
    }
  }
  return false;
}

}  // namespace kite::follow
