#include "support/readings.hpp"

#include <algorithm>
#include <limits>

namespace kite::test {

// In one pass, since a long take must unpack its frames for each.
Party party_of(const Take& take) {
  Party party;
  for (const auto& [number, preset] : take.setup_at(0).presets) party.push_back({preset, take.hz, {}, {}});
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (std::size_t member = 0; member < party.size(); ++member)
      party[member].moments.push_back({static_cast<double>(tick) / take.hz, frame.player, frame.followers.at(member)});
  }
  for (const Event& event : take.events) party.at(static_cast<std::size_t>(event.follower)).events.push_back(event);
  return party;
}

std::string who(const Result& run) { return "follower " + std::to_string(run.last().follower.follower); }

Reading highest(const Result& run, const MomentMeasure& measure, double from, double to) {
  Reading top;
  for (const Moment& now : run.moments) {
    if (now.t < from || now.t > to) continue;
    const double value = measure(now);
    if (!top.t || value > top.value || std::isnan(value)) top = {value, now.t};
  }
  if (!top.t) throw std::logic_error("the run has no ticks in that range");
  return top;
}

Reading lowest(const Result& run, const MomentMeasure& measure, double from, double to) {
  const Reading top = highest(run, [&](const Moment& now) { return -measure(now); }, from, to);
  return {-top.value, top.t};
}

Reading longest_spell(const Result& run, const std::function<bool(const Moment&)>& holds) {
  Reading longest;
  double since = 0;
  for (const Moment& now : run.moments) {
    if (!holds(now)) since = now.t;
    if (now.t - since > longest.value) longest = {now.t - since, now.t};
  }
  return longest;
}

Reading closest_friends(const Party& party, double from) {
  Reading closest{std::numeric_limits<double>::infinity()};
  for (std::size_t one = 0; one < party.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const auto apart = [&](const Moment& now) {
        return glm::length(now.position() - party[other].at(now.t).position());
      };
      const Reading pair = lowest(party[one], apart, from);
      if (pair.value < closest.value) closest = pair;
    }
  }
  return closest;
}

Reading parting(const Result& run, const Result& other, double scale) {
  const auto apart = [&](const Moment& now) {
    return glm::length(now.position() - other.at(now.t).position() / scale);
  };
  return highest(run, apart, 0, other.last().t);
}

double last_astir(const Result& run) {
  for (std::size_t tick = run.moments.size() - 1; tick > 0; --tick) {
    const Moment& now = run.moments[tick];
    if (now.state() != KITE_STATE_IDLE || now.position() != run.moments[tick - 1].position()) return now.t;
  }
  return 0;
}

Range player_moving(const Result& run) {
  Range times;
  for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
    const Moment& now = run.moments[tick];
    if (now.player.position != run.moments[tick - 1].player.position) times = {std::min(times.low, now.t), now.t};
  }
  return times;
}

}  // namespace kite::test
