#include "follow/capture/people_nearby.hpp"

#include "follow/model/beat.hpp"

namespace kite::follow {
namespace {

constexpr double kWidestLook = 12;  // m: what a runner heeds, and a little more

// Gives whether all fitted. Someone who is near several of the party is kept once.
bool add_people(Reel& reel, World& world, const Party& party, double reach) {
  std::array<Vec, KITE_MAX_FOLLOWERS + 1> centres;
  std::size_t circles = 0;
  std::size_t seen = 0;
  const auto is_covered = [&](Vec point, double within) {
    return std::ranges::any_of(std::span(centres).first(circles),
                               [&](Vec centre) { return is_shorter(point - centre, within); });
  };
  const bool heeds_parties = world.parties.size() > 1 && std::ranges::any_of(party.members(), [](const Follower* one) {
                               return one->values->people_other_parties >= 0.5;
                             });
  const auto look_from = [&](Vec centre) {
    if (is_covered(centre, reach / 3)) return;
    const auto see = [&](const Place& place, Vec velocity, double radius) {
      if (!is_shorter(place.position - centre, reach) || is_covered(place.position, reach) ||
          ++seen > Reel::kMostInSight)
        return;
      reel.people.add() = {place.position.x,
                           place.position.y,
                           static_cast<float>(place.height),
                           static_cast<float>(velocity.x),
                           static_cast<float>(velocity.y),
                           static_cast<float>(radius)};
    };
    if (world.crowd.has_people()) world.crowd.each_person_near(centre, [&](double) { return reach; }, see);
    if (heeds_parties)
      world.crowd.each_of_other_parties(world.parties, party, centre, [&](double more) { return reach + more; }, see);
    centres[circles++] = centre;
  };
  look_from(party.given.position);
  for (const Follower* follower : party.members()) look_from(party.frame.out(follower->body.position));
  return seen <= Reel::kMostInSight;
}

}  // namespace

void note_people_nearby(Reel& reel, World& world, const Party& party, double dt) {
  constexpr auto kBeatsInAReel = static_cast<std::size_t>(row::kReelSeconds / kBeat) + 2;
  constexpr double kNarrowestLook = 1;  // m
  const double start = world.time - dt;
  const auto has_heeded = [&](const Follower* follower) {
    return follower->course.among_people && follower->schedule.decided_at > start;
  };
  const bool is_beat = reel.looks.size() == 0 || on_the_clock(world.time, kBeat) > start + kSameMoment;
  const bool is_wanted =
      is_beat || (reel.looks.room_left() > kBeatsInAReel && std::ranges::any_of(party.members(), has_heeded));
  if (!is_wanted || reel.looks.room_left() == 0) return;
  const std::size_t before = reel.people.size();
  double reach = kWidestLook;
  while (!add_people(reel, world, party, reach) && reach > kNarrowestLook) {
    reel.people.cut_to(before);
    reach *= 0.6;
  }
  reel.looks.add() = {world.time, static_cast<std::uint8_t>(reel.people.size() - before)};
}

}  // namespace kite::follow
