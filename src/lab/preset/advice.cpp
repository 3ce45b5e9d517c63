#include "lab/preset/advice.hpp"

#include <algorithm>

#include "lab/io/language.hpp"

namespace kite::lab {

std::vector<Advice> advise(const Preset& preset, const PlayerTuning& player) {
  std::vector<Advice> advice;
  const double min = preset.get("distance.min");
  const double max = preset.get("distance.max");
  const double space = preset.get("distance.personal_space");
  const double top_speed = preset.get("motion.max_speed");
  const double fastest = std::max({player.walk_speed, player.run_speed, player.sprint_speed});
  const double delay = preset.get("timing.reaction_delay");
  const double confirm = preset.get("timing.move_confirm");
  const bool delayed = preset.get("style.response") == 0;

  if (top_speed <= fastest) {
    advice.push_back({"motion.max_speed", tr("Top speed {:g} m/s is not above the player's sprint, {:g} m/s: "
                                             "it can never catch up with a sprinting player.",
                                             top_speed, fastest)});
  }
  if (min < space + 0.1) {
    advice.push_back(
        {"distance.min",
         tr("Min {:g} m leaves no room outside personal space, {:g} m: it will shy away from its own rest slot.", min,
            space)});
  }
  if (max - min < 0.5) {
    advice.push_back(
        {"distance.max", tr("Max {:g} m is hardly above Min {:g} m: nearly every step will trip CatchUp.", max, min)});
  } else if (delayed && min + player.walk_speed * std::max(delay, confirm) > max) {
    advice.push_back(
        {"timing.reaction_delay",
         tr("Even a walking player can pass Max {:g} m within the {:g} s wait, so CatchUp will cut τ short.", max,
            std::max(delay, confirm))});
  }
  if (delayed && confirm > delay && confirm > parameter("timing.move_confirm").info.default_value) {
    advice.push_back(
        {"timing.move_confirm",
         tr("Move confirm {:g} s is longer than τ {:g} s, so it, and not τ, decides when the follower sets off.",
            confirm, delay)});
  }
  if (delayed && delay > 0 && preset.get("timing.sample_interval") > std::max(delay, 0.1)) {
    advice.push_back(
        {"timing.sample_interval", tr("The sample interval is longer than τ, which blurs the delay away.")});
  }
  if (space > 0 && space < preset.get("distance.body_radius") + preset.get("distance.player_radius")) {
    advice.push_back(
        {"distance.personal_space",
         tr("Personal space {:g} m is less than its radius and the player's: bodies will overlap.", space)});
  }
  if (preset.get("catch_up.dash_speed") <= fastest) {
    advice.push_back(
        {"catch_up.dash_speed",
         tr("Dash speed is not above the player's sprint, {:g} m/s: sprinting will be taken for dashing.", fastest)});
  }
  if (preset.get("recover.distance") < max + player.dash_distance) {
    advice.push_back({"recover.distance",
                      tr("One {:g} m dash can pass the recover distance, so the follower may warp in plain sight.",
                         player.dash_distance)});
  }
  return advice;
}

}  // namespace kite::lab
