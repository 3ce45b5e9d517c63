// Fits a navmesh's shortest way to a body. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include <cstdint>
#include <vector>

#include "kite/mesh/floors.hpp"

namespace kite::mesh_detail {

struct Corner {
  Spot spot;
  std::uint64_t link;  // that leads here from the corner before, or 0
};

// A search's corners are on the mesh's very edge, and its legs may pass where a large body cannot.
template <typename Surface, typename Add>
class FittedRoute {
 public:
  // add(corner) takes each corner after the start, and says whether it has room for another.
  FittedRoute(Surface& surface, double margin, const Add& add)
      : floors_(surface),
        metre_(surface.metre()),
        is_large_(margin > surface.skin()),
        margin_(std::max(0.0, margin)),
        add_(add) {}

  // `taut` begins with the start. False if the body does not get through, and then the corners lead as far as it does.
  bool follow(const std::vector<Corner>& taut) {
    last_ = taut.front().spot;
    for (std::size_t index = std::min<std::size_t>(1, taut.size() - 1); index < taut.size(); ++index) {
      const Corner corner{has_room_ || is_large_ ? roomy(taut, index) : taut[index].spot, taut[index].link};
      if (is_large_ && corner.link == 0) {
        if (!squeeze_to(corner.spot, kMostHalvings)) return false;
      } else {
        take(corner);
      }
    }
    return true;
  }

 private:
  static constexpr int kMostHalvings = 8;
  static constexpr double kRoom = 0.15;       // m that a corner stands off, so that a body need not scrape round it
  static constexpr double kLeastRoom = 0.02;  // m, in a tight place

  void take(const Corner& corner) {
    has_room_ = add_(corner);
    last_ = corner.spot;
  }

  Spot roomy(const std::vector<Corner>& taut, std::size_t index) const {
    const Spot& spot = taut[index].spot;
    const bool is_bend = index > 0 && index + 1 < taut.size() && taut[index].link == 0 && taut[index + 1].link == 0;
    if (!is_bend) {
      const double margin = margin_ + kLeastRoom * metre_;
      return floors_.nearest(spot, margin, 2 * margin).value_or(spot);
    }
    const Point outward =
        unit(unit(spot.point - taut[index - 1].spot.point) + unit(spot.point - taut[index + 1].spot.point));
    for (const double room : {kRoom, kLeastRoom}) {
      const double margin = margin_ + room * metre_;
      const double reach = room == kRoom ? margin / 2 : 2 * margin;
      if (const auto found = floors_.nearest({spot.point + outward * margin, spot.height}, margin, reach))
        return *found;
    }
    return spot;
  }

  // A leg that is blocked is bent at its middle to where the body fits. No bending gets it through too narrow a gap.
  bool squeeze_to(const Spot& to, int halvings) {
    const Segment leg{last_.point, to.point};
    const Walk walk = floors_.sweep(last_, to.point, 0.97 * margin_, margin_);
    if (walk.hit.share >= 1) {
      take({to, 0});
      return true;
    }
    const Spot middle{leg.at(0.5), floors_.sweep(last_, leg.at(0.5), -margin_, margin_).height};
    const std::optional<Spot> bend =
        halvings > 0 ? floors_.nearest(middle, margin_ + kLeastRoom * metre_, 2 * margin_) : std::nullopt;
    if (bend) return squeeze_to(*bend, halvings - 1) && squeeze_to(to, halvings - 1);
    take({{leg.at(walk.hit.share), walk.height}, 0});
    return false;
  }

  Floors<Surface> floors_;
  double metre_;
  bool is_large_;
  double margin_;
  const Add& add_;
  Spot last_{};
  bool has_room_ = true;
};

}  // namespace kite::mesh_detail
