// A player and their followers, who decide together.
#pragma once

#include <span>

#include "follow/model/follower.hpp"

namespace kite::follow {

// Who goes first, as indices into the members.
using Queue = std::array<std::uint8_t, KITE_MAX_FOLLOWERS>;

struct Party {
  kite_player_id id = 0;
  Pose given;  // for the end of the coming step
  Pose pose;   // the same, in the party's frame
  Frame frame;
  double spread = 0;       // m from the player to the furthest member
  bool is_asleep = false;  // until the pose or anything else changes
  double due_at = 0;       // the soonest of its members'
  Vec noted_velocity{};    // the player's, when it was last news
  std::size_t size = 0;
  std::array<Follower*, KITE_MAX_FOLLOWERS> seats{};  // in order, with no gaps
  Queue queue{};                                      // navigate/
  SideChoice side_choice;                             // behave/
  Player player;                                      // sense/

  std::span<Follower* const> members() const { return {seats.data(), size}; }
};

}  // namespace kite::follow
