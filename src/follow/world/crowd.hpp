// Everyone whom followers give way to: the people that the game lists, and other players' parties.
#pragma once

#include "follow/model/party.hpp"
#include "follow/model/person.hpp"
#include "follow/world/grid.hpp"
#include "follow/world/pool.hpp"

namespace kite::follow {

using Parties = Pool<Party, 1>;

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

 private:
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
