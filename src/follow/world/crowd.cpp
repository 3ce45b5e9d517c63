#include "follow/world/crowd.hpp"

#include "follow/navigate/people.hpp"

namespace kite::follow {
namespace {

constexpr double kBriskWalk = 1.6;     // m/s: anyone faster is seen later
constexpr double kFurthestSight = 30;  // m, which bounds the work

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
    const Person person{local.position, party_.frame.vector_in(velocity - ground_velocity(follower_, party_)), radius,
                        false};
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

void Crowd::sort_people() {
  has_sorted_people_ = true;
  people_grid_.clear();
  largest_radius_ = 0;
  for (std::size_t index = 0; index < people_.size(); ++index) {
    people_grid_.add(index, {people_[index].place.x, people_[index].place.y});
    largest_radius_ = std::max(largest_radius_, people_[index].radius);
  }
}

void Crowd::gather_people(Bystanders& found, const Follower& follower, const Party& party, bool has_storeys,
                          double ahead) {
  Sight sight(found, follower, party, has_storeys);
  each_person_near(
      sight.centre(), [&](double beyond) { return sight.reach(beyond); },
      [&](const Place& place, Vec velocity, double radius) {
        const Vec since = (velocity - ground_velocity(follower, party)) * ahead;
        sight.see({place.position - since, place.height}, velocity, radius);
      });
}

void Crowd::sort_parties(const Parties& parties) {
  has_sorted_parties_ = true;
  party_grid_.clear();
  widest_party_ = 0;
  for (std::size_t index = 0; index < parties.size(); ++index) {
    if (parties[index].id == 0) continue;
    party_grid_.add(index, parties[index].given.position);
    widest_party_ = std::max(widest_party_, parties[index].spread);
  }
}

void Crowd::gather_parties(Bystanders& found, const Follower& follower, const Parties& parties, bool has_storeys) {
  const Party& party = parties[follower.party];
  Sight sight(found, follower, party, has_storeys);
  each_of_other_parties(
      parties, party, sight.centre(), [&](double beyond) { return sight.reach(beyond); },
      [&](const Place& place, Vec velocity, double radius) { sight.see(place, velocity, radius); });
}

}  // namespace kite::follow
