// A player and their followers, who decide together.
#pragma once

#include <span>

#include "follow/model/follower.hpp"

namespace kite::follow {

struct Schedule {
  double decided_at = 0;
  double due_at = 0;
  Vec player_velocity{};    // as it was then
  bool is_alert = false;    // it decides twice as often
};

// Who goes first, as indices into the members.
using Queue = std::array<std::uint8_t, KITE_MAX_FOLLOWERS>;

struct Party {
  kite_player_id id = 0;
  Pose pose;               // for the end of the coming step
  bool is_asleep = false;  // until the pose or anything else changes
  Schedule schedule;
  std::size_t size = 0;
  std::array<Follower*, KITE_MAX_FOLLOWERS> seats{};  // in order, with no gaps
  Queue queue{};                                      // navigate/
  SideChoice side_choice;                             // behave/
  Player player;                                      // sense/

  std::span<Follower* const> members() const { return {seats.data(), size}; }
};

}  // namespace kite::follow
