// The path that the player walked, as breadcrumbs.
#pragma once

#include "follow/model/place.hpp"
#include "follow/model/ring.hpp"

namespace kite::follow {

struct Crumb {
  Vec position{};
  double along = 0;
};

class Trail {
 public:
  // Starts with a straight tail behind the player, so that a follower has somewhere to stand.
  void restart(const Place& place, Vec facing) {
    constexpr double kTail = 2000;  // m: longer than any party, so as good as endless
    const double along = head_.along + 2 * kTail;
    crumbs_.clear();
    heights_.clear();
    head_height_ = place.height;
    drop({place.position - facing * kTail, along - kTail});
    drop(head_ = {place.position, along});
  }

  void extend(const Place& place, double crumb_spacing) {
    const double stride = length(place.position - crumbs_.newest().position);
    head_ = {place.position, crumbs_.newest().along + stride};
    head_height_ = place.height;
    // A stride of exactly that length must not be left to rounding.
    if (stride >= crumb_spacing * (1 - kTiny)) drop(head_);
  }

  const Crumb& last_crumb() const { return crumbs_.newest(); }

  // Distances along the trail, m.
  double start() const { return crumbs_[0].along; }
  double walked_from() const { return crumbs_[1].along; }  // the tail before that is made up
  double end() const { return head_.along; }

  Vec at(double along) const {
    const std::size_t next = crumbs_.first_above(&Crumb::along, along);
    if (next == 0) return crumbs_[0].position;
    if (along >= head_.along) return head_.position;
    const Crumb& from = crumbs_[next - 1];
    const Crumb& to = next < crumbs_.size() ? crumbs_[next] : head_;
    return mix(to.position, from.position, (to.along - along) / (to.along - from.along));
  }

  // That of the next crumb, which is near enough to tell the floor by.
  double height_at(double along) const {
    const std::size_t from_end = crumbs_.size() - crumbs_.first_above(&Crumb::along, along);
    return from_end == 0 || from_end > heights_.size() ? head_height_ : heights_[heights_.size() - from_end];
  }

  // m of rise for each metre, over the last stride or two.
  double slope() const {
    if (heights_.size() < 2) return 0;
    return (head_height_ - heights_[heights_.size() - 2]) /
           std::max(head_.along - crumbs_[crumbs_.size() - 2].along, kTiny);
  }

  template <typename Self, typename Visit>
  static void fields(Self& trail, Visit& visit) {
    visit(trail.head_, trail.crumbs_, trail.head_height_, trail.heights_);
  }

 private:
  static constexpr std::size_t kLength = 256;

  void drop(const Crumb& crumb) {
    crumbs_.push(crumb);
    heights_.push(static_cast<float>(head_height_));
  }

  Crumb head_;
  double head_height_ = 0;
  Ring<Crumb, kLength> crumbs_;
  Ring<float, kLength> heights_;  // of the newest crumbs: a save from 0.1 has none
};

}  // namespace kite::follow
