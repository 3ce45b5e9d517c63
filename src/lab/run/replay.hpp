// Running a take's player path again.
#pragma once

#include <optional>

#include "lab/run/runner.hpp"

namespace kite::lab {

// What to hold for the whole take, in place of what was recorded.
struct Pins {
  std::optional<Preset> preset;  // pins every key
  std::vector<Setting> settings;

  bool empty() const { return !preset && settings.empty(); }
  bool operator==(const Pins&) const = default;
  void add(const Setting& setting);
  // Throws a UserError if the pinned values cannot go with the rest.
  Preset over(const Preset& recorded) const;
};

// How a run is to differ from its take.
struct Changes {
  Changes() = default;
  explicit Changes(const Pins& everyone) { followers.fill(everyone); }

  std::array<Pins, KITE_MAX_FOLLOWERS> followers;
  std::shared_ptr<const Level> level;  // null leaves it as recorded

  bool empty() const { return *this == Changes(); }
  bool operator==(const Changes&) const = default;
  Pins& of(int follower) { return followers.at(static_cast<std::size_t>(follower)); }
  const Pins& of(int follower) const { return followers.at(static_cast<std::size_t>(follower)); }
  Setup over(Setup recorded) const;
};

// Asked between ticks: whether there is time for more.
using Budget = std::function<bool()>;

// A take simulated again, a piece at a time. The source may grow meanwhile.
class Rerun {
 public:
  // From the start; or as recorded up to a tick and changed after it, as a Runner carries on.
  Rerun(const Take& source, Changes changes, std::size_t after_tick = 0);

  const Take& take() const { return runner_.take(); }
  std::size_t first_changed_tick() const { return first_changed_tick_; }
  void run_to(std::size_t tick, const Take& source, const Budget& has_time = nullptr);
  Runner& runner() { return runner_; }

 private:
  void pass_on(const Action& action);
  void match_presets(double blend);

  Changes changes_;
  Setup recorded_;
  Runner runner_;
  std::size_t first_changed_tick_;
};

// Of the last keyframe at or before `tick`; 0 without one.
std::size_t keyframe_tick(const Take& take, std::size_t tick);
Take simulate_again(const Take& take, const Pins& pins = {});
// A runner that has just simulated `tick` of the take, ready to go another way.
Runner resume_at(const Take& take, std::size_t tick);

struct Difference {
  std::size_t tick;
  std::string what;
};

// The first tick on which two takes of the same player path differ in any bit.
std::optional<Difference> first_difference(const Take& recorded, const Take& again);

}  // namespace kite::lab
