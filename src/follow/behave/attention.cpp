#include "follow/behave/attention.hpp"

#include <algorithm>

#include "follow/behave/arrival.hpp"

namespace kite::follow {

double room_for_attention(const Follower& follower) {
  constexpr double kClear = 1.67;  // of the player's radius
  return follower.radius() + kClear * follower.values->distance_player_radius;
}

double distance_from_attention(Vec place, const Beat& beat) {
  const Player& player = beat.player();
  const bool is_behind = dot(place - beat.live.position, player.attention - beat.live.position) <= 0;
  return !player.attends() || is_behind ? kNever : distance_to_segment(place, beat.live.position, player.attention);
}

Vec clear_of_attention(Vec slot, const Follower& follower, const Beat& beat) {
  const double room = room_for_attention(follower) + 1.5 * tolerance_of(follower);
  if (distance_from_attention(slot, beat) >= room) return slot;
  const Vec player = beat.live.position;
  const Vec line = unit_or(beat.player().attention - player, kZero);
  const double side = sign_of(cross(line, follower.body.position - player));
  // Round the player, so that it is no further off than before.
  const double ahead = std::sqrt(std::max(0.0, squared(slot - player) - squared(room)));
  return player + line * ahead + left_of(line) * (side * room);
}

}  // namespace kite::follow
