// Someone outside the party, as a follower sees them.
#pragma once

#include <array>
#include <span>

#include "follow/model/place.hpp"

namespace kite::follow {

struct Person {
  Vec position;
  Vec velocity;
  double radius;
  bool is_friend;             // of the same party, and so gives no surprises
  bool is_kept_back = false;  // the velocity is the one that they would have, if the follower made way
};

// Those who matter most to one follower.
class Bystanders {
 public:
  static constexpr std::size_t kCapacity = 16;

  std::span<const Person> all() const { return {people_.data(), count_}; }

  // When it is full, the least `distance` stays.
  void add(const Person& person, double distance) {
    std::size_t index = count_;
    if (count_ == kCapacity) {
      index = static_cast<std::size_t>(std::ranges::max_element(distances_) - distances_.begin());
      if (distances_[index] <= distance) return;
    } else {
      ++count_;
    }
    people_[index] = person;
    distances_[index] = distance;
  }

 private:
  std::size_t count_ = 0;
  std::array<Person, kCapacity> people_;
  std::array<double, kCapacity> distances_;
};

}  // namespace kite::follow
