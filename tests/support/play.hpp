// Scripts a player, runs followers behind them, and measures the result.
#pragma once

#include <functional>
#include <ostream>

#include "lab/player/script.hpp"
#include "lab/player/track.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::test {

using namespace lab;

inline constexpr double kWalk = 1.5;
inline constexpr double kRun = 5.5;

// One follower on one tick.
struct Moment {
  double t;
  PlayerFrame player;
  FollowerFrame follower;

  kite_state state() const { return follower.why.state; }
  Vec position() const { return follower.position(); }
  Vec offset() const { return position() - player.position; }
  double gap() const { return glm::length(offset()); }
  double angle() const { return angle_from_rear(offset(), player.facing); }
  double speed() const { return glm::length(follower.velocity()); }
  double ahead() const { return glm::dot(offset(), direction(player.facing)); }
  double facing_off_player() const { return std::abs(wrap_degrees(follower.body.facing - heading(-offset()))); }
};

struct Range {
  double low = 1e300;
  double high = -1e300;
  double width() const { return high - low; }
};

struct Result {
  Preset preset;
  double hz = 0;
  std::vector<Moment> moments;
  std::vector<Event> events;

  const Moment& at(double t) const { return moments.at(static_cast<std::size_t>(std::lround(t * hz))); }
  const Moment& last() const { return moments.back(); }
  Range range(double (Moment::*measure)() const, double from = 0, double to = 1e9) const;
  // The first time from `from` on at which `holds` does; infinity if never.
  double first(const std::function<bool(const Moment&)>& holds, double from = 0) const;
  double entered(kite_state state, double from = 0) const;
  int count(int event_type, double from = 0, double to = 1e9) const;
  // Such as "React Follow Settle Idle".
  std::string states() const;
  double walked(double from = 0) const;
  // How often its direction of travel swings by more than 120 degrees, slowly or at once.
  int reversals(double from) const;
  // How often a sideways push gives way to one the other way.
  int swerves(double from) const;
  // The first cap that its positions or facing break, in words; empty if none.
  std::string broken_cap() const;
};

Result result_of(const Take& take, int follower = 0);

inline GiveOrder to_follow(int follower = 0) { return {follower, KITE_ORDER_FOLLOW}; }
inline GiveOrder to_wait(int follower = 0) { return {follower, KITE_ORDER_WAIT}; }
inline GiveOrder to_wait_at(Vec place, std::optional<double> facing = {}, int follower = 0) {
  return {follower, KITE_ORDER_WAIT, Destination{place}, facing};
}
inline GiveOrder to_lead(Vec goal, const std::vector<Destination>& via = {}, int follower = 0) {
  return {follower, KITE_ORDER_LEAD, Destination{goal}, {}, via};
}

// Headings are relative to the one that the player starts with.
class Play {
 public:
  explicit Play(double heading = 0) { script_.start.facing = heading; }

  Play& stand(double seconds) { return move(0, seconds); }
  Play& move(double speed, double seconds);
  // These change the step just added.
  Play& toward(double heading);
  Play& with(double ScriptStep::* field, double value);

  // The player goes after the leader.
  Play& follow(Keenness keenness, double speed, double seconds, int seed = 1);
  // Its places and facing are seen from the player's start.
  Play& order(double at, GiveOrder order);
  Place in_world(Vec place) const { return {script_.start.position + rotated(place, script_.start.facing)}; }

  Play& set(const std::string& key, double value);
  Play& set(const std::vector<Setting>& settings);
  Play& player(double PlayerTuning::* field, double value);
  Play& from(Vec position);
  Play& in(const Level& level);
  Play& preset(const Preset& preset);

  // One follower for each preset.
  Take take(const std::vector<Preset>& party) const;
  Take take(int followers = 1, double hz = 60) const;
  Result run(double hz = 60) const { return result_of(take(1, hz)); }
  // The player's path at 60 Hz, as a track file.
  std::string track() const;
  // The same with no file, which is far quicker than reading one.
  Track path() const;

 private:
  RunPlan to_plan() const;

  Script script_;
  std::vector<TimedOrder> orders_;
  Preset preset_;
  Level level_;
  std::vector<Setting> settings_;
};

Take run_track(const std::string& csv, double hz = 60, const Preset& preset = {}, int followers = 1,
               const Level& level = {});
Take run_track(const Track& track, double hz = 60, const Preset& preset = {}, int followers = 1,
               const Level& level = {});
// Between any two followers, on any tick.
double closest_pair(const Take& take);
double furthest_apart(const Result& first, const Result& second);

}  // namespace kite::test
