#include "lab/expect/collisions.hpp"

#include "lab/expect/escape.hpp"
#include "lab/expect/progress.hpp"

namespace kite::lab {
namespace {

constexpr double kGraze = 1.0 / 12;      // of the contact distance, by which bodies may overlap: 5 cm for two people
constexpr double kNoticeTime = 0.2;      // s to see a touch coming and shift its weight, as a person needs
constexpr double kLongestWarning = 1.5;  // s; any more makes no difference
constexpr double kAftermath = 0.5;  // s for which a dodge must stay clear, so that it does not just put a touch off

// Whether they would have touched by tick `last` had the player kept the velocity of tick `from`.
bool was_foreseeable(const Watched& run, std::size_t from, std::size_t last) {
  const std::vector<Vec>& player = run.motion.player.position;
  const Vec stride = player[from] - player[from - 1];
  const double contact = run.contact();
  for (std::size_t tick = from; tick <= last; ++tick) {
    const Vec expected = player[from] + stride * static_cast<double>(tick - from);
    if (glm::length(run.motion.follower.position[tick] - expected) < contact) return true;
  }
  return false;
}

// The tick since which the touch could be seen coming without a break. Nobody can foresee where a dash ends.
std::size_t first_warning(const Watched& run, std::size_t touch, std::size_t clear_since) {
  const std::size_t earliest = std::max({run.earlier(touch, kLongestWarning), clear_since, std::size_t{1}});
  std::size_t tick = touch;
  while (tick > earliest && !run.motion.player.jumps_in(tick - 1, tick) && was_foreseeable(run, tick - 1, touch))
    --tick;
  return tick;
}

bool is_excused(const Watched& run, std::size_t touch, std::size_t clear_since) {
  // On a link it cannot dodge a player who walks into it. One who stood there, it should have waited for.
  if (run.at(touch).is_crossing)
    return run.player(touch).position != run.player(run.earlier(touch, kLongestWarning)).position;
  if (run.motion.follower.jumps_in(touch, touch)) return false;
  if (is_cornered(run, touch - 1)) return true;
  // To run into a player who stops or moves away is to have followed too closely.
  const BodyPath& player = run.motion.player;
  const std::size_t warning = first_warning(run, touch, clear_since);
  const std::size_t lately = std::min(run.earlier(touch, kNoticeTime), touch - 1);
  const bool came_at_it = glm::dot(player.position[touch] - player.position[lately], run.motion.offset(lately)) > 0;
  if (!came_at_it && !player.jumps_in(warning - 1, touch)) return false;
  const std::size_t noticed = warning + run.take.ticks_in(kNoticeTime);
  return noticed >= touch ||
         !could_dodge(run, noticed, std::min(touch + run.take.ticks_in(kAftermath), run.take.last_tick()));
}

}  // namespace

Series collisions(const Watched& run) {
  const double contact = run.contact();
  bool is_touching = run.motion.gap(0) < contact;
  std::size_t clear_since = 0;
  return run.each_tick([&](std::size_t tick) {
    const double gap = run.motion.gap(tick);
    if (is_touching) {
      is_touching = gap < contact;
      clear_since = tick;
      return false;
    }
    is_touching = gap < contact * (1 - kGraze);
    return is_touching && !is_excused(run, tick, clear_since);
  });
}

Series seconds_overlapping(const Watched& run) {
  const Series standing = seconds_player_stands(run);
  const double contact = run.contact();
  std::map<int, double> widths;  // by friend: the gap at which they touch
  for (const auto& [number, preset] : run.take.setup_at(0).presets)
    widths[number] = number == run.number ? 0 : run.radius() + preset.get("distance.body_radius");
  return run.seconds_that([&](std::size_t tick) {
    const auto overlaps = [&](const FollowerFrame& other) {
      return gap_between(other.place(), run.at(tick).place()) < widths[other.follower] * (1 - kGraze);
    };
    return standing[tick] > 0 && (run.motion.gap(tick) < contact * (1 - kGraze) ||
                                  std::ranges::any_of(run.take.frame(tick).followers, overlaps));
  });
}

}  // namespace kite::lab
