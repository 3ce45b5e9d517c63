#include "follow/world/surroundings.hpp"

#include "follow/navigate/people.hpp"

namespace kite::follow {

void gather_bystanders(Bystanders& found, World& world, const Party& party, const Follower& follower, double ahead) {
  const bool has_storeys = world.level.has_storeys();
  if (world.crowd.has_people()) world.crowd.gather_people(found, follower, party, has_storeys, ahead);
  if (world.parties.size() > 1 && follower.values->people_other_parties >= 0.5)
    world.crowd.gather_parties(found, follower, world.parties, has_storeys);
  // Friends who keep no slot are passed as strangers are. One who stands leaves that to the one who walks.
  for (const Follower* other : party.members()) {
    if (other == &follower || (follower.mind.follows() && other->mind.follows() && !other->body.is_lent)) continue;
    const Place place = other->claimed_place();
    if ((other->body.is_lent || follower.intent.aim != Aim::kStand) && follower.body.is_level_with(place.height))
      found.add(
          {place.position, other->body.is_lent && !other->is_taken() ? kZero : other->body.velocity, other->radius()},
          0);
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
