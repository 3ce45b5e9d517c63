// All changing state.
#pragma once

#include <vector>
#include "follow/model/event_log.hpp"
#include "follow/model/party.hpp"
#include "follow/navigate/ground.hpp"
#include "follow/world/crowd.hpp"
#include "follow/world/preset_pool.hpp"

namespace kite::follow {

struct World {
  double time = 0;
  std::uint64_t ids_given = 0;
  Parties parties;  // a player's id is their party's
  Pool<Follower, 8> followers;
  Pool<Escort, 1> escorts;
  PresetPool presets;
  EventLog events;
  Level level;
  Crowd crowd;
  std::vector<kite_place> interests;
};

}  // namespace kite::follow
