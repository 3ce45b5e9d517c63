// The C interface as a game uses it, for what the lab's runner never does.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <list>

#include "lab/run/library_calls.hpp"
#include "support/inputs.hpp"

namespace kite::test {

class Game {
 public:
  struct Party {
    kite_player_id player = 0;
    kite_player_pose pose{};  // that the next step gives
    std::vector<kite_follower_id> followers;
  };

  Game() { require(kite_world_create(&world)); }
  ~Game() { kite_world_destroy(world); }
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  Party& add_party(const Place& place, double facing, int size, const Preset& preset = {}) {
    Party& party = parties_.emplace_back();
    party.pose.size = sizeof party.pose;
    party.pose.position = to_c(place.position);
    party.pose.height = place.height;
    party.pose.facing = facing;
    require(kite_player_add(world, &party.pose, &party.player));
    for (int seat = 0; seat < size; ++seat)
      require(kite_follower_add(world, party.player, preset.to_library().get(), &party.followers.emplace_back()));
    return party;
  }

  // A sixtieth of a second.
  void step() {
    for (const Party& party : parties_) require(kite_player_set_pose(world, party.player, &party.pose));
    require(kite_world_step(world, 1.0 / 60));
    const kite_event* latest = nullptr;
    std::size_t count = 0;
    require(kite_world_events(world, &latest, &count));
    events.insert(events.end(), latest, latest + count);
  }

  Place place_of(kite_follower_id follower) const {
    const kite_body body = read_follower(kite_follower_get_body, world, follower);
    return {to_vec(body.position), body.height};
  }
  kite_animation animation_of(kite_follower_id follower) const {
    return read_follower(kite_follower_get_animation, world, follower);
  }

  void order(kite_follower_id follower, int kind, std::optional<Vec> place = {}) const {
    const kite_order given{
        sizeof given, kind, place ? std::uint32_t{KITE_ORDER_HAS_PLACE} : 0U, 0, to_c(Place{place.value_or(Vec())}), 0,
        nullptr};
    require(kite_follower_order(world, follower, &given));
  }

  std::string saved() const {
    std::size_t length = 0;
    require(kite_world_save(world, nullptr, 0, &length));
    std::string bytes(length, '\0');
    require(kite_world_save(world, bytes.data(), length, &length));
    return bytes;
  }

  std::ptrdiff_t count(int type) const { return std::ranges::count(events, type, &kite_event::type); }

  kite_world* world = nullptr;
  std::vector<kite_event> events;  // all so far

 private:
  std::list<Party> parties_;
};

}  // namespace kite::test
