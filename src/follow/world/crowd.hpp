// Everyone whom followers give way to: the people that the game lists, and other players' parties.
#pragma once

#include "follow/model/party.hpp"
#include "follow/model/person.hpp"
#include "follow/world/grid.hpp"
#include "follow/world/pool.hpp"

namespace kite::follow {

using Parties = Pool<Party, 1>;

inline Vec ground_velocity(const Follower& follower, const Party& party) {
  return (follower.body.has_own_ground ? follower.own_ground : party.given.ground).velocity;
}

class Crowd {
 public:
  void set_people(std::span<const kite_person> people);
  void make_room_for(std::size_t parties) { party_grid_.make_room_for(parties); }
  std::span<const kite_person> people() const { return people_; }
  bool has_people() const { return !people_.empty(); }
  // Parties have moved. They are sorted again only if someone looks.
  void begin_step() { has_sorted_parties_ = false; }

  // Adds those near the follower, in its party's frame. They are `ahead` seconds further on than it is.
  void gather_people(Bystanders& found, const Follower& follower, const Party& party, bool has_storeys, double ahead);
  void gather_parties(Bystanders& found, const Follower& follower, const Parties& parties, bool has_storeys);

  // These two call see(place, velocity, radius) for all within reach(size of the largest), and for some beyond.
  void each_person_near(Vec centre, const auto& reach, const auto& see) {
    if (!has_sorted_people_) sort_people();
    people_grid_.for_each_near(centre, reach(largest_radius_), [&](std::size_t index) {
      const auto& [place, velocity, radius] = people_[index];
      see(Place{{place.x, place.y}, place.height}, Vec(velocity.x, velocity.y), radius);
    });
  }
  void each_of_other_parties(const Parties& parties, const Party& own, Vec centre, const auto& reach, const auto& see) {
    if (!has_sorted_parties_) sort_parties(parties);
    party_grid_.for_each_near(centre, reach(widest_party_), [&](std::size_t index) {
      const Party& other = parties[index];
      if (other.id == own.id || is_longer(other.given.position - centre, reach(other.spread))) return;
      const Frame& frame = other.frame;
      const Player& player = other.player;
      see(frame.out(Place{player.posed.position, player.height}),
          frame.vector_out(player.now.velocity) + other.given.ground.velocity,
          other.given.radius > 0 ? other.given.radius : player.acuity.radius);
      for (const Follower* member : other.members()) {
        see(frame.out(member->body.place()), frame.vector_out(member->body.velocity) + ground_velocity(*member, other),
            member->radius());
      }
    });
  }

 private:
  void sort_people();
  void sort_parties(const Parties& parties);

  std::vector<kite_person> people_;
  Grid people_grid_{8};
  Grid party_grid_{32};
  double largest_radius_ = 0;
  double widest_party_ = 0;
  bool has_sorted_people_ = false;
  bool has_sorted_parties_ = false;
};

}  // namespace kite::follow
