#include "support/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "support/other_ground.hpp"

namespace kite::test {
namespace {

Take simulate_on_chosen_ground(RunPlan& plan) {
  if (other_ground == nullptr) return simulate(plan);
  plan.game.ground = [&](const Level& level) {
    const Navigator navigator(plan.level);
    const std::unique_ptr<PlayerPath> path = plan.path->copy();
    path->move_in(&navigator);
    Vec low = path->frame(0, plan.hz).position;
    Vec high = low;
    for (std::size_t tick = 1; tick <= path->last_tick(plan.hz); ++tick) {
      const Vec position = path->frame(tick, plan.hz).position;
      low = glm::min(low, position);
      high = glm::max(high, position);
    }
    return other_ground(level, low, high, plan.preset().get("distance.body_radius"));
  };
  return simulate(plan);
}

}  // namespace

Range Result::range(double (Moment::*measure)() const, double from, double to) const {
  Range range;
  for (const Moment& moment : moments) {
    if (moment.t < from || moment.t > to) continue;
    range = {std::min(range.low, (moment.*measure)()), std::max(range.high, (moment.*measure)())};
  }
  if (range.low > range.high) throw std::logic_error("the run has no ticks in that range");
  return range;
}

double Result::first(const std::function<bool(const Moment&)>& holds, double from) const {
  for (const Moment& moment : moments) {
    if (moment.t >= from && holds(moment)) return moment.t;
  }
  return std::numeric_limits<double>::infinity();
}

double Result::entered(kite_state state, double from) const {
  return first([=](const Moment& moment) { return moment.state() == state; }, from);
}

int Result::count(int event_type, double from, double to) const {
  return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
    const double t = static_cast<double>(event.tick) / hz;
    return event.type == event_type && t >= from && t <= to;
  }));
}

std::string Result::states() const {
  std::string names;
  for (const Event& event : events) {
    if (event.type == KITE_EVENT_STATE) names += (names.empty() ? "" : " ") + std::string(kite_state_name(event.to));
  }
  return names;
}

double Result::walked(double from) const {
  double total = 0;
  for (std::size_t tick = 1; tick < moments.size(); ++tick) {
    if (moments[tick].t > from) total += glm::length(moments[tick].position() - moments[tick - 1].position());
  }
  return total;
}

int Result::swerves(double from) const {
  constexpr double kFelt = 0.2;  // m/s²
  int count = 0;
  double side = 0;
  for (int look = 0; from + 0.05 * (look + 2) < last().t; ++look) {
    const double t = from + 0.05 * look;
    const Vec before = at(t).follower.velocity();
    const Vec change = at(t + 0.05).follower.velocity() - before;
    const double push = (before.x * change.y - before.y * change.x) / (0.05 * std::max(glm::length(before), 0.1));
    if (std::abs(push) < kFelt) continue;
    count += push * side < 0 ? 1 : 0;
    side = push;
  }
  return count;
}

int Result::reversals(double from) const {
  int count = 0;
  double course = heading(at(from).follower.velocity());
  for (const Moment& moment : moments) {
    const double now = heading(moment.follower.velocity());
    if (moment.t < from || moment.speed() < 0.05 || std::abs(wrap_degrees(now - course)) <= 120) continue;
    ++count;
    course = now;
  }
  return count;
}

std::string Result::broken_cap() const {
  constexpr double kRounding = 1 + 1e-4;
  const bool capped = preset.get("style.velocity") == 0;
  const double top_speed = preset.get("motion.max_speed");
  const double accel = preset.get("motion.max_accel");
  const double decel = preset.get("motion.max_decel");
  const double turn_rate = preset.get("motion.max_turn_rate");
  std::vector<bool> warped(moments.size());
  for (const Event& event : events) warped[event.tick] = warped[event.tick] || event.type == KITE_EVENT_WARP;

  Vec before{0, 0};
  for (std::size_t tick = 1; tick < moments.size(); ++tick) {
    const Moment& now = moments[tick];
    const Vec velocity = (now.position() - moments[tick - 1].position()) * hz;
    const double speed = glm::length(velocity);
    const double change = glm::length(velocity - before) * hz;
    const double gain = (speed - glm::length(before)) * hz;
    const double turn = std::abs(wrap_degrees(now.follower.body.facing - moments[tick - 1].follower.body.facing)) * hz;
    before = velocity;
    if (!std::isfinite(speed + turn)) return fmt::format("not finite at {} s", now.t);
    if (warped[tick]) continue;
    if (speed > top_speed * kRounding) return fmt::format("speed {} at {} s", speed, now.t);
    if (turn > turn_rate * kRounding) return fmt::format("turn rate {} at {} s", turn, now.t);
    if (!capped || warped[tick - 1]) continue;
    if (change > std::max(accel, decel) * kRounding || gain > accel * kRounding || -gain > decel * kRounding) {
      return fmt::format("acceleration {} ({} along) at {} s", change, gain, now.t);
    }
  }
  return "";
}

Result result_of(const Take& take, int follower) {
  Result result{take.setup_at(0).presets.at(follower), take.hz, {}, {}};
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    result.moments.push_back({static_cast<double>(tick) / take.hz, frame.player, *frame.find(follower)});
  }
  std::ranges::copy_if(take.events, std::back_inserter(result.events),
                       [=](const Event& event) { return event.follower == follower; });
  return result;
}

Play& Play::move(double speed, double seconds) {
  script_.steps.emplace_back();
  return with(&ScriptStep::speed, speed).with(&ScriptStep::seconds, seconds);
}

Play& Play::toward(double heading) {
  script_.steps.back().heading = script_.start.facing + heading;
  return *this;
}

Play& Play::with(double ScriptStep::* field, double value) {
  script_.steps.back().*field = value;
  return *this;
}

Play& Play::set(const std::string& key, double value) { return set({{key, value}}); }

Play& Play::set(const std::vector<Setting>& settings) {
  settings_.insert(settings_.end(), settings.begin(), settings.end());
  return *this;
}

Play& Play::player(double PlayerTuning::* field, double value) {
  script_.tuning.*field = value;
  return *this;
}

Play& Play::from(Vec position) {
  script_.start.position = position;
  return *this;
}

Play& Play::in(const Level& level) {
  level_ = level;
  return *this;
}

Play& Play::preset(const Preset& preset) {
  preset_ = preset;
  return *this;
}

Play& Play::follow(Keenness keenness, double speed, double seconds, int seed) {
  move(speed, seconds);
  script_.steps.back().follows = keenness;
  script_.steps.back().seed = seed;
  return *this;
}

Play& Play::order(double at, GiveOrder order) {
  if (order.to) order.to->position = in_world(order.to->position).position;
  if (order.facing) *order.facing += script_.start.facing;
  for (Destination& via : order.via) via.position = in_world(via.position).position;
  orders_.push_back({at, order});
  return *this;
}

RunPlan Play::to_plan() const {
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(script_);
  plan.path->orders = orders_;
  plan.source.preset = preset_;
  plan.typed_settings = settings_;
  plan.level = std::make_shared<Level>(level_);
  return plan;
}

Take Play::take(const std::vector<Preset>& party) const {
  RunPlan plan = to_plan();
  for (const Preset& member : party) plan.member_sources.emplace_back().preset = member;
  plan.followers = static_cast<int>(party.size());
  return simulate_on_chosen_ground(plan);
}

Take Play::take(int followers, double hz) const {
  RunPlan plan = to_plan();
  plan.followers = followers;
  plan.hz = hz;
  return simulate_on_chosen_ground(plan);
}

std::string Play::track() const {
  std::string csv = "t,x,y,facing\n";
  ScriptedPlayer player(script_);
  for (std::size_t tick = 0; tick <= player.last_tick(60); ++tick) {
    const PlayerFrame frame = player.frame(tick, 60);
    csv += fmt::format("{:.6f},{:.6f},{:.6f},{:.4f}\n", static_cast<double>(tick) / 60, frame.position.x,
                       frame.position.y, frame.facing);
  }
  return csv;
}

Track Play::path() const {
  Track track;
  ScriptedPlayer player(script_);
  for (std::size_t tick = 0; tick <= player.last_tick(60); ++tick) {
    const PlayerFrame frame = player.frame(tick, 60);
    track.add_row(tick, static_cast<double>(tick) / 60, frame.position, frame.facing);
  }
  track.finish();
  return track;
}

Take run_track(const std::string& csv, double hz, const Preset& preset, int followers, const Level& level) {
  return run_track(Track(csv), hz, preset, followers, level);
}

Take run_track(const Track& track, double hz, const Preset& preset, int followers, const Level& level) {
  RunPlan plan;
  plan.level = std::make_shared<Level>(level);
  plan.path = track.copy();
  plan.source.preset = preset;
  plan.followers = followers;
  plan.hz = hz;
  return simulate_on_chosen_ground(plan);
}

double closest_pair(const Take& take) {
  double closest = 1e9;
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const std::vector<FollowerFrame>& party = take.frame(tick).followers;
    for (std::size_t one = 0; one < party.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other)
        closest = std::min(closest, glm::length(party[one].position() - party[other].position()));
    }
  }
  return closest;
}

double furthest_apart(const Result& first, const Result& second) {
  double furthest = 0;
  for (const Moment& moment : first.moments) {
    const double place = std::min(moment.t * second.hz, static_cast<double>(second.moments.size()) - 1.000001);
    const auto tick = static_cast<std::size_t>(place);
    const Vec from = second.moments[tick].position();
    const Vec there = from + (second.moments[tick + 1].position() - from) * (place - static_cast<double>(tick));
    furthest = std::max(furthest, glm::length(moment.position() - there));
  }
  return furthest;
}

}  // namespace kite::test
