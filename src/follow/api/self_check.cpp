// A scene whose every bit is known, by which a game can tell whether its build rounds as the sandbox's does.
#include <bit>

#include "follow/api/boundary.hpp"
#include "follow/math/angles.hpp"
#include "follow/math/hash.hpp"
#include "follow/step/party.hpp"
#include "follow/step/step.hpp"

namespace kite::follow {
namespace {

// Any change of behaviour changes this. The test Api.PassesItsOwnCheck then fails, and says how to mend it.
constexpr std::uint32_t kSceneBits = 0x49E0E7BEU;

struct Leg {
  int ticks;
  double speed;  // m/s
  double curve;  // degrees a tick
};

std::uint32_t bits_of_scene() {
  constexpr double kTick = 1.0 / 60;
  constexpr std::array kLegs{Leg{90, 1.5, 0.3}, Leg{120, 5.5, -0.7}, Leg{20, 4, 8},
                             Leg{1, 400, 0},    Leg{90, 5.5, 0},     Leg{180, 0, 0}};
  World world;
  Player& player = *world.players.find(add_player(world, {}));
  for (int seat = 0; seat < 3; ++seat) add_follower(world, player, {});
  Hash hash;
  double heading = 0;
  for (const Leg& leg : kLegs) {
    for (int tick = 0; tick < leg.ticks; ++tick) {
      heading += leg.curve;
      player.next_pose.facing = direction_of(heading);
      player.next_pose.position += player.next_pose.facing * (leg.speed * kTick);
      step(world, kTick);
      for (const Follower* follower : player.party()) {
        for (const double value : {follower->body.position.x, follower->body.position.y, follower->body.facing})
          hash.add(std::bit_cast<std::uint64_t>(value));
      }
    }
  }
  return static_cast<std::uint32_t>(hash.value());
}

}  // namespace
}  // namespace kite::follow

int32_t kite_self_check(void) {
  using namespace kite::follow;
  return guarded([] { return static_cast<int32_t>(bits_of_scene() ^ kSceneBits); });
}
