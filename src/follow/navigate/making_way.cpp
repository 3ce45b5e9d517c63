#include "follow/navigate/making_way.hpp"

namespace kite::follow {
namespace {

constexpr double kRoomToPass = 1.15;  // of their two radii

}  // namespace

bool is_sent_past(const Follower& sent, const Follower& other, const Beat& beat) {
  if (sent.mind.follows() || !other.mind.follows() || other.lane.kind == KITE_WAY_FAN) return false;
  const bool comes_with_the_player = beat.player().moving && other.way.direct;
  const bool goes_first = sent.leads() ? sent.intent.aim == Aim::kLead && sent.escort->lead > 0
                                       : sent.lane.is_in_file() && !comes_with_the_player;
  return goes_first && !sent.body.is_lent &&
         dot(sent.course.wanted_velocity, other.body.position - sent.body.position) > 0 &&
         dot(sent.course.wanted_velocity, other.course.wanted_velocity) <= 0;
}

Vec making_way(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted) {
  const Tuning& values = *follower.values;
  for (const Follower* sent : beat.party.members()) {
    if (!is_sent_past(*sent, follower, beat) || !follower.body.is_level_with(sent->body.height)) continue;
    const Vec offset = follower.body.position - sent->body.position;
    const Vec onward = unit_or(sent->course.wanted_velocity, kZero);
    const double passing = kRoomToPass * (follower.radius() + sent->radius());
    if (is_longer(offset, values.file_spacing * static_cast<double>(beat.party.size + 1))) continue;
    const auto is_tight = [&](const Follower& at) {
      return !ground.has_room_across(at.body.place(), onward, at.radius(), passing);
    };
    // In a corner, the other leg of the corridor looks like room.
    if (!is_tight(*sent) && !(sent->is_kept_back() && is_tight(follower))) continue;
    const double across = cross(onward, offset);
    const Vec aside = left_of(onward) * sign_of(across);
    const double lacking = 1.5 * passing - std::abs(across);
    if (lacking <= 0) return kZero;
    const bool has_room =
        ground.is_clear(follower.body.position, follower.body.position + aside * lacking, follower.radius());
    return (has_room ? unit_or(aside + onward, onward) : onward) * values.order_walk_speed;
  }
  return wanted;
}

}  // namespace kite::follow
