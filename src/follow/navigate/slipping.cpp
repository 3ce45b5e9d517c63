#include "follow/navigate/slipping.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

// Of the gap at contact.
constexpr double kAmpleRoom = 1.1;
constexpr double kGrazingRoom = 0.96;
constexpr double kLeastRoom = 0.9;

struct WayRound {
  double side;
  double room;  // m between its centre and the player's
};

// The side that it is on, unless only the other has room.
WayRound way_round(const Follower& follower, const Beat& beat, const Ground& ground, Vec onward) {
  const double contact = follower.values->contact;
  // A player who sways would make each side the roomier in turn.
  const PoseFilter& filter = beat.player().filter;
  const Vec player = filter.hovers() ? filter.hover_at : beat.live.position;
  const double feeler = 0.3 * std::min(follower.radius(), follower.values->distance_player_radius);
  const auto by = [&](double side) {
    const Vec widest = left_of(onward) * (side * kAmpleRoom * contact);
    // A corner that only the player is near enough to touch takes none of the room.
    const bool is_ample =
        ground.fits(player + widest, follower.radius()) && ground.is_clear(player, player + widest, feeler);
    return WayRound{side,
                    length(widest) * (is_ample ? 1 : ground.sweep(player, player + widest, follower.radius()).share)};
  };
  const Vec offset = follower.body.position - player;
  const WayRound own = by(sign_of(cross(onward, offset)));
  // The narrowest place may be anywhere on the way round, as at a gate's post or the tip of a wall.
  const auto is_pinched = [&](double side) {
    constexpr double kStep = 20;  // degrees
    const double own_bearing = std::abs(degrees_between(onward, offset));
    const double from = side == own.side ? own_bearing : 360 - own_bearing;
    for (int step = 1; step * kStep < from; ++step) {
      const Vec turn = direction_of(side * step * kStep);
      if (!ground.fits(player + turned_by(onward, turn) * (kGrazingRoom * contact), follower.radius())) return true;
    }
    return false;
  };
  if (!is_pinched(own.side)) return own;
  const WayRound other = by(-own.side);
  if (!is_pinched(other.side)) return other;
  const bool may_cross = dot(offset, onward) < -0.5 * contact;
  return may_cross && own.room < kGrazingRoom * contact && other.room >= kGrazingRoom * contact ? other : own;
}

Vec toward_its_spot(const Follower& follower, const Beat& beat) {
  return unit_or(follower.spot.position - beat.live.position, kZero);
}

}  // namespace

Vec round_the_player(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted) {
  const Tuning& values = *follower.values;
  const Vec offset = follower.body.position - beat.live.position;
  if (dot(wanted, offset) >= 0) return wanted;
  const Vec onward = toward_its_spot(follower, beat);
  const auto [side, room] = way_round(follower, beat, ground, onward);
  if (room < kLeastRoom * values.contact) return wanted;
  const Vec outward = unit_or(offset, -onward);
  double lacking = room - length(offset);
  // To press on for more room than a corner or a friend leaves would keep it there.
  const Place here = follower.body.place();
  if (lacking > 0) lacking *= ground.sweep(here, here.position + outward * lacking, follower.radius()).share;
  for (const Follower* other : beat.party.members()) {
    const Vec to_friend = other->body.position - here.position;
    if (dot(to_friend, outward) > 0 && follower.body.is_level_with(other->body.height))
      lacking = std::min(lacking, follower.room_to(*other));
  }
  const Vec way = left_of(outward) * -side + outward * (lacking / (0.5 * values.contact));
  return unit_or(way, onward) * std::min(length(wanted), std::sqrt(0.4 * values.cornering * room));
}

void mind_slipping_past(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground) {
  constexpr double kFirstCare = 1.5;    // s
  constexpr double kCareWhileHeld = 1;  // s after it last got on
  const Follower& follower = mover.follower;
  const Tuning& values = *follower.values;
  const double cares_until =
      std::max(follower.spot.tried_at + kFirstCare, follower.mind.arrival.got_there_at + kCareWhileHeld);
  const double room = way_round(follower, beat, ground, toward_its_spot(follower, beat)).room;
  if (beat.now <= cares_until && room >= kLeastRoom * values.contact) mind_brushing_past(demands, mover, beat, room);
}

void mind_brushing_past(Demands& demands, const Mover& mover, const Beat& beat, double room) {
  const Tuning& values = *mover.follower.values;
  const Vec offset = mover.position - beat.live.position;
  // Pressed this far into them, it may have to go a little further in to get out.
  if (is_shorter(offset, kLeastRoom * values.contact)) return;
  const Vec normal = unit_or(offset, kZero);
  const double clearance = std::max(0.0, length(offset) - std::min(0.99 * room, kGrazingRoom * values.contact));
  const double closing = dot(beat.live.velocity - mover.velocity, normal);
  demands.urgent.add({normal, least_retreat(clearance, closing, urgent_manner(values))});
}

}  // namespace kite::follow
