// What walls and other bodies ask of a follower's acceleration, and the nearest acceleration that grants it.
#pragma once

#include <array>
#include <span>

#include "follow/math/plane.hpp"
#include "kite/kite.h"

namespace kite::follow {

// The acceleration along `normal` must be at least `least`.
struct Limit {
  Vec normal;
  double least;
};

// How something is approached.
struct Manner {
  double braking;  // m/s² that it plans to use
  double headway;  // s of closing that it keeps in hand
  double unhurry;  // s in which it makes up a shortfall
};

// A control barrier: it never closes on something faster than it can stop in the `clearance` metres between them.
inline double least_retreat(double clearance, double closing, const Manner& manner) {
  // Both are multiplied by the braking, which leaves one division.
  const double approach = std::max(0.0, closing);
  const double spare = (clearance - closing * manner.headway) * manner.braking - 0.5 * closing * approach;
  return (closing * manner.braking * manner.unhurry - spare) /
         ((manner.headway * manner.braking + approach) * manner.unhurry);
}

class Limits {
 public:
  bool is_empty() const { return count_ == 0; }
  std::size_t size() const { return count_; }
  // In order of importance. `grace` is the m/s² of it that can wait while the body shifts its weight.
  void add(const Limit& limit, double grace = 0) { limits_[count_++] = {limit, grace}; }
  void add_first(const Limit& limit) {
    std::copy_backward(limits_.begin(), limits_.begin() + static_cast<std::ptrdiff_t>(count_),
                       limits_.begin() + static_cast<std::ptrdiff_t>(count_ + 1));
    limits_[0] = {limit, 0};
    ++count_;
  }
  void add_all(const Limits& others) {
    for (std::size_t index = 0; index < others.count_; ++index) limits_[count_++] = others.limits_[index];
  }

  Limits with_grace() const {
    Limits eased;
    for (const Graced& limit : std::span(limits_).first(count_)) eased.add({limit.normal, limit.least - limit.grace});
    return eased;
  }

  // The nearest to `wanted` within `radius` of zero. A limit that cannot be met is met as nearly as earlier ones allow,
  // and `shortfall` grows by what it lacks.
  Vec nearest(Vec wanted, double radius, double& shortfall) const;

 private:
  static constexpr std::size_t kCapacity = KITE_MAX_FOLLOWERS + 17;

  struct Graced : Limit {
    double grace;
  };

  std::array<Graced, kCapacity> limits_;
  std::size_t count_ = 0;
};

}  // namespace kite::follow
