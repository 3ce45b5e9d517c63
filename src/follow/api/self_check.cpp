// A scene whose every bit is known, by which a game can tell whether its build rounds as the sandbox's does.
#include <bit>

#include "follow/api/boundary.hpp"
#include "follow/math/angles.hpp"
#include "follow/math/hash.hpp"
#include "follow/world/roster.hpp"
#include "follow/world/step.hpp"

namespace kite::follow {
namespace {

// Any change of behaviour changes this. The test Api.PassesItsOwnCheck then fails, and says how to mend it.
constexpr std::uint32_t kSceneBits = 0x50085845U;

struct Leg {
  int ticks;
  double speed;  // m/s
  double curve;  // degrees a tick
};

// A level for the scene: a round pillar at every point of a grid.
constexpr double kPillarRadius = 0.6;  // m
constexpr double kPillarSpacing = 4;

Vec pillar_near(Vec point) {
  const auto snapped = [](double value) { return kPillarSpacing * (std::floor(value / kPillarSpacing) + 0.5); };
  return {snapped(point.x), snapped(point.y)};
}

double sweep_pillars(void*, kite_vec2 start, kite_vec2 end, double radius, kite_vec2* normal) {
  const Vec from = from_c(start);
  const Vec stride = from_c(end) - from;
  const Vec offset = from - pillar_near(from + 0.5 * stride);
  const double closing = -dot(offset, stride);
  const double overlap = squared(closing) - squared(stride) * (squared(offset) - squared(kPillarRadius + radius));
  if (closing <= 0 || overlap <= 0) return 1;
  const double share = std::max(0.0, (closing - std::sqrt(overlap)) / squared(stride));
  *normal = to_c(offset + stride * share);
  return share;
}

int32_t off_the_pillars(void*, kite_vec2 point, double radius, double reach, kite_vec2* found) {
  const Vec offset = from_c(point) - pillar_near(from_c(point));
  const double depth = std::max(0.0, kPillarRadius + radius - length(offset));
  *found = to_c(from_c(point) + unit_or(offset, {1, 0}) * depth);
  return depth <= reach ? 1 : 0;
}

int32_t straight_route(void*, kite_follower_id, kite_vec2 from, kite_vec2 to, double, kite_vec2* corners, int32_t,
                       int32_t* count, double* metres) {
  corners[0] = to;
  *count = 1;
  *metres = length(from_c(to) - from_c(from));
  return KITE_ROUTE_FOUND;
}

void play_scene(Hash& hash, const kite_ground& ground) {
  constexpr double kTick = 1.0 / 60;
  constexpr std::array kLegs{Leg{90, 1.5, 0.3}, Leg{120, 5.5, -0.7}, Leg{20, 4, 8},
                             Leg{1, 400, 0},    Leg{90, 5.5, 0},     Leg{180, 0, 0}};
  World world;
  set_level(world, Level(ground));
  Party& party = *world.parties.find(add_player(world, {}));
  for (int seat = 0; seat < 3; ++seat) add_follower(world, party, {});
  for (const Leg& leg : kLegs) {
    for (int tick = 0; tick < leg.ticks; ++tick) {
      party.is_asleep = false;
      party.given.facing += leg.curve;
      party.given.position += direction_of(party.given.facing) * (leg.speed * kTick);
      step(world, kTick);
      for (const Follower* follower : party.members()) {
        for (const double value : {follower->body.position.x, follower->body.position.y, follower->body.facing})
          hash.add(std::bit_cast<std::uint64_t>(value));
      }
    }
  }
}

std::uint32_t bits_of_scene() {
  Hash hash;
  play_scene(hash, {});
  play_scene(hash, {sizeof(kite_ground), nullptr, sweep_pillars, off_the_pillars, straight_route});
  return static_cast<std::uint32_t>(hash.value());
}

}  // namespace
}  // namespace kite::follow

int32_t kite_self_check(void) {
  using namespace kite::follow;
  return guarded([] { return static_cast<int32_t>(bits_of_scene() ^ kSceneBits); });
}
