#include "follow/navigate/overtaking.hpp"

#include <algorithm>

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kArcStep = 35;  // degrees

// Round the player, from the follower's bearing.
struct Arc {
  double radius;
  double degrees;  // counter-clockwise
};

class Overtaking {
 public:
  Overtaking(const Follower& follower, const Beat& beat, const Ground& ground)
      : follower_(follower), ground_(ground), player_(beat.live.position) {}

  // To where the route goes on beyond them.
  double degrees_round() const { return degrees_between(offset_, beyond_.position - player_); }

  bool is_free(const Arc& arc) const {
    Place from = follower_.body.place();
    const double last = std::abs(arc.degrees);
    const double first = tangent(arc);
    for (int step = 0; first + step * kArcStep < last; ++step) {
      const Vec to = at(arc, first + step * kArcStep);
      const Hit hit = ground_.sweep(from, to, 0.97 * follower_.radius());
      if (hit.share < 1) return false;
      from = {to, hit.height};
      if (misses_the_player(to, beyond_.position, arc) && ground_.is_clear(from, beyond_, 0.9 * follower_.radius()))
        return true;
    }
    return ground_.is_clear(from, beyond_, 0.5 * follower_.radius());
  }

  // `point` is on the same side of them, and it can walk straight there.
  bool is_on_the_way(Vec point, const Arc& arc) const {
    return misses_the_player(follower_.body.position, point, arc) && cross(offset_, point - player_) * arc.degrees > 0;
  }

  Vec next_point(const Arc& arc) const { return at(arc, tangent(arc)); }

 private:
  bool misses_the_player(Vec from, Vec to, const Arc& arc) const {
    return distance_to_segment(player_, from, to) > 0.95 * std::min(arc.radius, length(from - player_));
  }

  // Degrees to where it joins the arc.
  double tangent(const Arc& arc) const {
    return std::max(kArcStep,
                    degrees_of({arc.radius, std::sqrt(std::max(0.0, squared(offset_) - squared(arc.radius)))}));
  }

  Vec at(const Arc& arc, double degrees) const {
    const Vec turn = direction_of(std::copysign(degrees, arc.degrees));
    const Vec outward = unit_or(offset_, {1, 0});
    return player_ + (outward * turn.x + left_of(outward) * turn.y) * arc.radius;
  }

  const Follower& follower_;
  const Ground& ground_;
  Vec player_;
  Vec offset_ = follower_.body.position - player_;
  Place beyond_ =
      follower_.escort->itinerary.at(std::max(0.0, follower_.escort->player.along + 2.5 * follower_.values->contact));
};

}  // namespace

bool can_brush_past_the_player(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Overtaking overtaking(follower, beat, ground);
  const double shorter = overtaking.degrees_round();
  return overtaking.is_free({follower.values->contact, shorter}) ||
         overtaking.is_free({follower.values->contact, shorter - std::copysign(360.0, shorter)});
}

std::optional<Vec> way_past_the_player(Vec point, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const Escort& escort = *follower.escort;
  const double space = std::max(values.space, values.contact);
  if (!follower.way.direct || escort.lead > space ||
      is_longer(follower.body.position - beat.live.position, values.distance_min + 2 * space))
    return point;
  const Overtaking overtaking(follower, beat, ground);
  const double shorter = overtaking.degrees_round();
  if (std::abs(shorter) < kArcStep) return point;
  // It needs more room to begin than to carry on.
  const double tightest = space * (escort.is_blocked ? 1.3 : 1.18);
  for (const double degrees : {shorter, shorter - std::copysign(360.0, shorter)}) {
    for (const double radius : {1.5 * space, tightest}) {
      const Arc arc{radius, degrees};
      if (!overtaking.is_free(arc)) continue;
      if (overtaking.is_on_the_way(point, arc)) return point;
      return overtaking.next_point(arc) + beat.live.velocity * (3 * kBeat);
    }
  }
  return std::nullopt;
}

}  // namespace kite::follow
