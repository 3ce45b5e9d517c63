#include "lab/expect/progress.hpp"

#include <limits>
#include <utility>

namespace kite::lab {
namespace {

constexpr double kNoWay = std::numeric_limits<double>::infinity();
constexpr double kRounding = 1e-9;      // m, in seeing a place from a moving deck
constexpr double kWalkInterval = 0.25;  // s between searches, which would else be most of the cost of a check

// The way from the follower to the player, searched for only when it is asked about.
class Walks {
 public:
  explicit Walks(const Watched& run)
      : run_(run), reach_(run.reach()), interval_(std::max<std::size_t>(1, run.take.ticks_in(kWalkInterval))) {}

  double length(std::size_t tick) {
    if (run_.navigator == nullptr) return run_.motion.gap(tick);
    const auto [entry, is_new] = lengths_.try_emplace(tick - tick % interval_);
    if (is_new) entry->second = search(entry->first);
    return entry->second;
  }

  bool exists(std::size_t tick) { return length(tick) != kNoWay; }
  bool shrinks(std::size_t tick) { return length(tick) < length(tick - std::min(tick, interval_)); }

  // Going round a table does not make it far away, but being beyond a wall does.
  bool is_long(std::size_t tick) {
    constexpr double kDetour = 1.5;
    return run_.motion.gap(tick) > reach_ || length(tick) > kDetour * reach_;
  }

 private:
  double search(std::size_t tick) const {
    const LevelAt level = run_.level(tick);
    Place at = run_.at(tick).place();
    const Place player = run_.player(tick).place();
    if (level.is_clear(at, player, run_.radius())) return glm::length(player.position - at.position);
    const Directions route = level.route(at, player, run_.radius());
    double metres = 0;
    for (const kite_corner& corner : route.corners) {
      metres += gap_between(at, to_place(corner.place));
      at = to_place(corner.place);
    }
    // A player in a pit, or in a slit, is out of reach although the route to its edge is found.
    const double rest = gap_between(player, at);
    return route.arrives && rest <= run_.contact() ? metres + rest : kNoWay;
  }

  const Watched& run_;
  double reach_;
  std::size_t interval_;
  std::map<std::size_t, double> lengths_;  // by tick
};

}  // namespace

Series past_max(const Watched& run) {
  const double reach = run.reach();
  return run.each_tick([&](std::size_t tick) {
    return run.at(tick).follows() ? run.motion.gap(tick) - std::min(reach, run.at(tick).why.max_distance) : NAN;
  });
}

Series walk_distance(const Watched& run) {
  Walks walks(run);
  return run.each_tick([&](std::size_t tick) { return walks.length(tick); });
}

Series seconds_player_stands(const Watched& run) {
  constexpr double kGlance = 5;  // degrees
  const double sway = run.preset.get("distance.player_radius") / 2;
  const Motion& motion = run.motion;
  std::size_t since = 0;
  return run.each_tick([&](std::size_t tick) {
    if (glm::length(motion.player.position[tick] - motion.player.position[since]) > sway ||
        std::abs(wrap_degrees(motion.player_facing[tick] - motion.player_facing[since])) > kGlance)
      since = tick;
    return static_cast<double>(tick - since) / motion.hz;
  });
}

Series seconds_losing_ground(const Watched& run) {
  const Series past = past_max(run);
  Walks walks(run);
  return run.seconds_that([&](std::size_t tick) {
    return tick > 0 && past[tick] > 0 && run.motion.gap(tick) > run.motion.gap(tick - 1) && walks.exists(tick) &&
           !walks.shrinks(tick);
  });
}

Series seconds_unsettled(const Watched& run) {
  const Series past = past_max(run);
  const Series standing = seconds_player_stands(run);
  const std::vector<Vec>& at = run.motion.follower.position;
  Walks walks(run);
  return run.seconds_that([&](std::size_t tick) {
    if (standing[tick] == 0 || !run.at(tick).follows()) return false;
    const bool rests = run.at(tick).why.state == KITE_STATE_IDLE && glm::distance(at[tick], at[tick - 1]) < kRounding;
    return !(rests && past[tick] <= 0 && !walks.is_long(tick)) && walks.exists(tick);
  });
}

Series seconds_stranded(const Watched& run) {
  const double shuffle = run.radius();
  const std::vector<Vec>& at = run.motion.follower.position;
  Walks walks(run);
  std::size_t since = 0;
  return run.seconds_that([&](std::size_t tick) {
    if (glm::length(at[tick] - at[since]) > shuffle || !run.at(tick).follows()) since = tick;
    // One that is under way leaves its spot several times a second, and needs no search.
    const bool lingers = tick - since >= run.take.ticks_in(2 * kWalkInterval);
    return lingers && walks.is_long(tick) && walks.exists(tick);
  });
}

}  // namespace kite::lab
