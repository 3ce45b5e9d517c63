#include "follow/world/crowd.hpp"

#include <utility>

#include "follow/navigate/people.hpp"

namespace kite::follow {
namespace {

constexpr double kBriskWalk = 1.6;     // m/s: anyone faster is seen later
constexpr double kFurthestSight = 30;  // m, which bounds the work

Vec ground_velocity(const Follower& follower, const Party& party) {
  return (follower.body.has_own_ground ? follower.own_ground : party.given.ground).velocity;
}

// One follower's look round, in the world.
class Sight {
 public:
  Sight(Bystanders& found, const Follower& follower, const Party& party, bool has_storeys)
      : found_(found), follower_(follower), party_(party), has_storeys_(has_storeys) {}

  Vec centre() const { return centre_; }
  double reach(double beyond) const { return std::min(reach_ + beyond, kFurthestSight); }

  void see(const Place& place, Vec velocity, double radius) {
    if (is_longer(place.position - centre_, reach(radius))) return;
    const Place local = party_.frame.in(place);
    if (has_storeys_ && !follower_.body.is_level_with(local.height)) return;
    const Person person{local.position, party_.frame.vector_in(velocity - ground_velocity(follower_, party_)), radius};
    // Those who are drawing nearer count for more.
    const Vec offset = person.position - follower_.body.position;
    found_.add(person,
               distance_to_segment(kZero, offset, offset + (person.velocity - follower_.body.velocity)) - radius);
  }

 private:
  Bystanders& found_;
  const Follower& follower_;
  const Party& party_;
  bool has_storeys_;
  Vec travel_ = follower_.body.velocity * (0.5 * kForesight);
  Vec centre_ = party_.frame.out(follower_.body.position + at_most(travel_, 0.5 * kFurthestSight));
  double reach_ = length(travel_) + kForesight * kBriskWalk + follower_.radius() + follower_.values->people_berth;
};

}  // namespace

void Crowd::set_people(std::span<const kite_person> people) {
  people_grid_.make_room_for(people.size());
  people_.assign(people.begin(), people.end());
  has_sorted_people_ = false;
}

void Crowd::gather_people(Bystanders& found, const Follower& follower, const Party& party, bool has_storeys,
                          double ahead) {
  if (!std::exchange(has_sorted_people_, true)) {
    people_grid_.clear();
    largest_radius_ = 0;
    for (std::size_t index = 0; index < people_.size(); ++index) {
      people_grid_.add(index, {people_[index].place.x, people_[index].place.y});
      largest_radius_ = std::max(largest_radius_, people_[index].radius);
    }
  }
  Sight sight(found, follower, party, has_storeys);
  people_grid_.for_each_near(sight.centre(), sight.reach(largest_radius_), [&](std::size_t index) {
    const auto& [place, given_velocity, radius] = people_[index];
    const Vec velocity{given_velocity.x, given_velocity.y};
    const Vec since = (velocity - ground_velocity(follower, party)) * ahead;
    sight.see({Vec(place.x, place.y) - since, place.height}, velocity, radius);
  });
}

void Crowd::sort_parties(const Parties& parties) {
  party_grid_.clear();
  widest_party_ = 0;
  for (std::size_t index = 0; index < parties.size(); ++index) {
    if (parties[index].id == 0) continue;
    party_grid_.add(index, parties[index].given.position);
    widest_party_ = std::max(widest_party_, parties[index].spread);
  }
}

void Crowd::gather_parties(Bystanders& found, const Follower& follower, const Parties& parties, bool has_storeys) {
  if (!std::exchange(has_sorted_parties_, true)) sort_parties(parties);
  Sight sight(found, follower, parties[follower.party], has_storeys);
  party_grid_.for_each_near(sight.centre(), sight.reach(widest_party_), [&](std::size_t index) {
    const Party& other = parties[index];
    if (index == follower.party || is_longer(other.given.position - sight.centre(), sight.reach(other.spread))) return;
    const Frame& frame = other.frame;
    const Player& player = other.player;
    sight.see(frame.out(Place{player.posed.position, player.height}),
              frame.vector_out(player.now.velocity) + other.given.ground.velocity,
              other.given.radius > 0 ? other.given.radius : player.acuity.radius);
    for (const Follower* member : other.members()) {
      sight.see(frame.out(member->body.place()),
                frame.vector_out(member->body.velocity) + ground_velocity(*member, other), member->radius());
    }
  });
}

}  // namespace kite::follow
