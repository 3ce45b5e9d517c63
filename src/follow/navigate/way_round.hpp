// The way round someone who stands, by whichever side the walls leave free.
#pragma once

#include <optional>

#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The part of a follower's way that goes by them.
class Stretch {
 public:
  static constexpr std::size_t kCapacity = Route::kCapacity + 2;

  void add(const Place& place) { places_[count_++] = place; }

  // It comes within `radius` m of `centre`, and goes on.
  bool goes_through(Vec centre, double radius) const;
  // Where it first comes out of that circle. If it never goes in, its nearest point.
  Place exit_from(Vec centre, double radius) const;

 private:
  std::array<Place, kCapacity> places_;
  std::size_t count_ = 0;
};

// From the follower's bearing to where its way leaves that circle.
struct Arc {
  double radius;
  double degrees;  // counter-clockwise
  Place exit;
};

class Circling {
 public:
  static constexpr double kChord = 18;      // degrees of an arc that are tried at once
  static constexpr double kLookRound = 35;  // degrees ahead that it steers for, where it has room to cut in

  Circling(const Follower& follower, const Ground& ground, Vec centre, const Stretch& stretch)
      : follower_(follower), ground_(ground), stretch_(stretch), centre_(centre) {}

  // The shorter way round before the longer, and each at the first of `radii` that the walls leave free.
  std::optional<Arc> free_arc(std::initializer_list<double> radii) const;
  // `point` is on the same side of them, and it can walk straight there.
  bool is_on_the_way(Vec point, const Arc& arc) const;
  // Degrees to where it joins the arc.
  double tangent(const Arc& arc) const;
  // At least `look` degrees on.
  Vec next_point(const Arc& arc, double look) const;

 private:
  bool is_free(const Arc& arc) const;
  Vec at(const Arc& arc, double degrees) const;

  const Follower& follower_;
  const Ground& ground_;
  Stretch stretch_;
  Vec centre_;
  Vec offset_ = follower_.body.position - centre_;
};

}  // namespace kite::follow
