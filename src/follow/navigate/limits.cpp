#include "follow/navigate/limits.hpp"

#include <optional>
#include <span>

namespace kite::follow {
namespace {

constexpr double kParallel = 1e-7;
constexpr int kHalvings = 7;

// The point nearest `wanted` on the edge of `edge`, within the disc and the earlier limits.
std::optional<Vec> on_edge(const Limit& edge, std::span<const Limit> earlier, Vec wanted, double radius) {
  if (squared(edge.least) > squared(radius)) return std::nullopt;
  const Vec foot = edge.normal * edge.least;
  const Vec along = left_of(edge.normal);
  double high = std::sqrt(squared(radius) - squared(edge.least));
  double low = -high;
  for (const Limit& limit : earlier) {
    const double slope = dot(limit.normal, along);
    const double lacking = limit.least - dot(limit.normal, foot);
    if (slope > kParallel) {
      low = std::max(low, lacking / slope);
    } else if (slope < -kParallel) {
      high = std::min(high, lacking / slope);
    } else if (lacking > kParallel * radius) {
      return std::nullopt;
    }
  }
  if (low > high) return std::nullopt;
  return foot + along * std::clamp(dot(wanted, along), low, high);
}

}  // namespace

// Incremental linear programming: where a limit cuts off the best point so far, the new best lies on its edge.
Vec Limits::nearest(Vec wanted, double radius, double& shortfall) const {
  std::array<Limit, kCapacity> granted;
  Vec best = at_most(wanted, radius);
  for (std::size_t index = 0; index < count_; ++index) {
    Limit& limit = granted[index] = {limits_[index].normal, limits_[index].least};
    double possible = dot(best, limit.normal);
    if (possible >= limit.least) continue;
    const std::span earlier(granted.data(), index);
    double asked = limit.least = std::min(limit.least, radius);
    std::optional<Vec> point = on_edge(limit, earlier, wanted, radius);
    if (point) {
      best = *point;
    } else {
      for (int halving = 0; halving < kHalvings; ++halving) {
        limit.least = 0.5 * (possible + asked);
        point = on_edge(limit, earlier, wanted, radius);
        (point ? possible : asked) = limit.least;
        best = point.value_or(best);
      }
      limit.least = possible;
    }
    shortfall += std::min(limits_[index].least, radius) - limit.least;
  }
  return best;
}

}  // namespace kite::follow
