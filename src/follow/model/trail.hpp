// The path that the player walked, as breadcrumbs.
#pragma once

#include "follow/math/plane.hpp"
#include "follow/model/ring.hpp"

namespace kite::follow {

struct Crumb {
  Vec position{};
  double along = 0;
};

class Trail {
 public:
  // Starts with a straight tail behind the player, so that a follower has somewhere to stand.
  void restart(Vec position, Vec facing) {
    constexpr double kTail = 2000;  // m: longer than any party, so as good as endless
    const double along = head_.along + 2 * kTail;
    crumbs_.clear();
    crumbs_.push({position - facing * kTail, along - kTail});
    head_ = {position, along};
    crumbs_.push(head_);
  }

  void extend(Vec position, double crumb_spacing) {
    const double stride = length(position - crumbs_.newest().position);
    head_ = {position, crumbs_.newest().along + stride};
    if (stride >= crumb_spacing) crumbs_.push(head_);
  }

  const Crumb& last_crumb() const { return crumbs_.newest(); }

  // Distances along the trail, m.
  double start() const { return crumbs_[0].along; }
  double end() const { return head_.along; }

  Vec at(double along) const {
    const std::size_t next = crumbs_.first_above(&Crumb::along, along);
    if (next == 0) return crumbs_[0].position;
    if (along >= head_.along) return head_.position;
    const Crumb& from = crumbs_[next - 1];
    const Crumb& to = next < crumbs_.size() ? crumbs_[next] : head_;
    return mix(to.position, from.position, (to.along - along) / (to.along - from.along));
  }

  template <typename Self, typename Visit>
  static void fields(Self& trail, Visit& visit) {
    visit(trail.head_, trail.crumbs_);
  }

 private:
  Crumb head_;
  Ring<Crumb, 256> crumbs_;
};

}  // namespace kite::follow
