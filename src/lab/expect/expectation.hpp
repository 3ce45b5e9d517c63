// What must hold in a scenario.
#pragma once

#include <optional>

#include "lab/camera/camera.hpp"
#include "lab/io/json.hpp"

namespace kite::lab {

struct Gauge;

// Times and bounds are formulas; an empty bound is none.
struct Expectation {
  std::string label;  // the case that it stands for, such as "F1"; may be empty
  std::string says;
  const Gauge* gauge = nullptr;
  std::string from = "0";
  std::string to = "end";
  std::string at_least;
  std::string at_most;
  std::string over;  // the gauge's threshold; empty for its own
  std::string only_if = "1";
  bool once = false;            // one tick in the range is enough
  std::optional<int> follower;  // else each
  CameraRig camera{};           // for a gauge of the shot
};

// A scenario's "expect". The word "basics" stands for basic_expectations().
std::vector<Expectation> expectations_from_json(const Json& list, int followers);
Json expectation_to_json(const Expectation& expected);
// What holds for any player: no collision or lasting overlap, no flapping, never lost, stuck or at a standstill far
// off or short of its goal, and never in a wall.
const std::vector<Expectation>& basic_expectations();
// A scenario's own "if" holds for all that it expects.
void add_condition(std::vector<Expectation>& expectations, const JsonObject& scenario);

}  // namespace kite::lab
