// One party as it was at some moment, apart from its world. Taking it is a plain copy, quick enough for a step.
#pragma once

#include <vector>

#include "follow/world/world.hpp"

namespace kite::follow {

struct PartyCopy {
  // What the follower's pointers led to is kept beside it. They now say only whether there was anything.
  struct Member {
    Follower follower;
    Escort escort;
    Parameters values;
    Parameters target;
  };

  double time = 0;
  std::uint64_t ids_given = 0;
  Party party;
  std::vector<Member> places;

  std::span<const Member> members() const { return {places.data(), party.size}; }
  void make_room_for(std::size_t followers) { places.resize(std::max(followers, places.size())); }

  void take(const World& world, const Party& from) {
    time = world.time;
    ids_given = world.ids_given;
    party = from;
    for (std::size_t index = 0; index < from.size; ++index) {
      const Follower& follower = *from.seats[index];
      Member& member = places[index];
      member.follower = follower;
      member.values = *follower.values;
      if (follower.escort != nullptr) member.escort = *follower.escort;
      if (follower.blend.target != nullptr) member.target = *follower.blend.target;
    }
  }
};

}  // namespace kite::follow
