#include "follow/world/surroundings.hpp"

#include "follow/navigate/people.hpp"

namespace kite::follow {

namespace {

// They are coming to rest, and will not get as far as their velocity says.
bool stops_well_short(const Follower& other, const Follower& follower) {
  constexpr double kWellShort = 3;  // of their two radii
  const Vec there = other.body.position;
  return other.mind.follows() && other.intent.aim == Aim::kArrive && other.has_rest_spot() &&
         length(follower.body.position - there) >
             length(other.spot.position - there) + kWellShort * (follower.radius() + other.radius());
}

// A friend, as it has to weave round them. One who stands leaves that to one who walks, until that one is kept back.
std::optional<Person> as_a_stranger(const Follower& other, const Follower& follower) {
  const auto moving_at = [&](Vec velocity, bool is_kept_back = false) {
    return Person{other.claimed_place().position, velocity, other.radius(), true, is_kept_back};
  };
  if (other.body.is_lent) return moving_at(other.is_taken() ? other.body.velocity : kZero);
  // Those who back out of a passage are one queue, whatever their orders.
  if (follower.course.backs_out && other.course.backs_out) return std::nullopt;
  if (follower.stays_put()) {
    const Vec wanted = other.course.wanted_velocity;
    const bool is_in_its_way = other.is_kept_back() && dot(wanted, follower.body.position - other.body.position) > 0;
    return is_in_its_way ? std::optional(moving_at(wanted, true)) : std::nullopt;
  }
  if (stops_well_short(other, follower)) return Person{other.spot.position, kZero, other.radius(), true};
  return other.stays_put() && follower.is_kept_back() ? std::nullopt : std::optional(moving_at(other.body.velocity));
}

}  // namespace

void gather_bystanders(Bystanders& found, World& world, const Party& party, const Follower& follower, double ahead) {
  const bool has_storeys = world.level.has_storeys();
  if (world.crowd.has_people()) world.crowd.gather_people(found, follower, party, has_storeys, ahead);
  if (world.parties.size() > 1 && follower.values->people_other_parties >= 0.5)
    world.crowd.gather_parties(found, follower, world.parties, has_storeys);
  for (const Follower* other : party.members()) {
    if (other == &follower || !follower.passes_as_a_stranger(*other)) continue;
    if (!follower.body.is_level_with(other->claimed_place().height)) continue;
    if (const std::optional<Person> stranger = as_a_stranger(*other, follower)) found.add(*stranger, 0);
  }
}

bool is_disturbed(World& world, const Party& party) {
  return std::ranges::any_of(party.members(), [&](const Follower* follower) {
    Bystanders nearby;
    gather_bystanders(nearby, world, party, *follower, 0);
    return std::ranges::any_of(nearby.all(),
                               [&](const Person& person) { return is_worth_watching(person, *follower); });
  });
}

}  // namespace kite::follow
