#include "lab/player/errand.hpp"

#include <algorithm>

namespace kite::lab {

void Errand::retarget(const Place& goal, double speed, bool is_clear) {
  constexpr double kSoon = 0.1;  // s
  goal_ = goal;
  speed_ = speed;
  if (!is_clear) return;
  corners_ = {{to_c(goal), 0}};
  until_next_look_ = kSoon;
}

Vec Errand::steer(const PlayerFrame& player, const PlayerTuning& tuning, const LevelAt& level, double dt,
                  Stance& stance) {
  constexpr double kLookInterval = 0.5;  // s, so that it notices a ferry coming in
  constexpr double kReached = 0.05;      // m
  constexpr double kAtLink = 0.25;       // m
  stance.keeps_to_route = true;
  until_next_look_ -= dt;
  if (until_next_look_ <= 0) {
    const Directions found = level.route(player.place(), goal_, stance.radius);
    corners_ = found.corners;
    if (!found.arrives) corners_.clear();
    until_next_look_ = kLookInterval;
  }
  const auto offset = [&] { return to_place(corners_.front().place).position - player.position; };
  const auto is_link_next = [&] { return corners_.size() > 1 && corners_[1].link != 0; };
  while (corners_.size() > 1 && !is_link_next() &&
         (glm::length(offset()) < kReached + speed_ * dt ||
          level.is_clear(player.place(), to_place(corners_[1].place), stance.radius)))
    corners_.erase(corners_.begin());
  if (corners_.empty()) return {};

  const double distance = glm::length(offset());
  if (is_link_next() && distance < kAtLink + speed_ * dt) {
    stance.landing = to_place(corners_[1].place);
    until_next_look_ = 0;
    return {};
  }
  if (distance < kReached) return {};
  const double speed =
      corners_.size() > 1 ? speed_ : std::min({speed_, std::sqrt(tuning.acceleration * distance), distance / dt});
  return offset() * (speed / distance);
}

}  // namespace kite::lab
