#include "lab/player/escortee.hpp"

#include <algorithm>
#include <utility>

namespace kite::lab {
namespace {

constexpr double kLongestStandOff = 2;  // s
constexpr double kClosing = 2;          // m/s for each metre of room

double metres_on_foot(Place at, const Place& to, const LevelAt& level) {
  double metres = 0;
  for (const kite_corner& corner : level.route(at, to, kPlayerRadius).corners)
    metres += gap_between(std::exchange(at, to_place(corner.place)), to_place(corner.place));
  return metres;
}

// Across a banister it is further off than it looks.
double gap_on_foot(const PlayerFrame& player, const Guide& guide, const LevelAt& level) {
  const double gap = gap_between(player.place(), guide.place);
  if (gap > 3 * guide.min_distance || level.is_clear(player.place(), guide.place, 0)) return gap;
  return std::max(gap, metres_on_foot(player.place(), guide.place, level));
}

// It has yet to get by them, and would have if there were room.
bool is_behind(const PlayerFrame& player, const Guide& guide, const LevelAt& level) {
  const Directions way = level.route(player.place(), guide.goal, kPlayerRadius);
  if (!way.arrives || way.corners.empty()) return false;
  const Vec onward = to_place(way.corners.front().place).position - player.position;
  // At a corner it may be to the fore, and yet no nearer.
  return glm::dot(onward, guide.place.position - player.position) < 0 ||
         metres_on_foot(guide.place, guide.goal, level) >
             metres_on_foot(player.place(), guide.goal, level) - 2 * kPlayerRadius;
}

}  // namespace

void Escortee::change_mood(const PlayerFrame& player, const Guide& guide, const LevelAt& level) {
  is_attentive_ = keenness_ == Keenness::kKeen || !is_attentive_;
  strays_ = false;
  pace_ = speed_;
  mood_left_ = dice_.between(6, 12);
  if (keenness_ == Keenness::kDawdling) {
    pace_ = is_attentive_ ? speed_ * dice_.between(0.4, 1) : 0;
    mood_left_ = is_attentive_ ? dice_.between(3, 7) : dice_.between(1, 4);
  } else if (!is_attentive_) {
    const double way =
        heading(guide.place.position - player.position) + dice_.among({1.0, -1.0}) * dice_.between(90, 160);
    const Place aside{player.position + direction(way) * dice_.between(6, 12), player.height};
    const std::optional<Place> free = level.nearest_free(aside, kPlayerRadius + 0.1, 6, Blockers::kAll);
    detour_ = Errand(free.value_or(player.place()), speed_);
    strays_ = true;
  }
}

// They slow down so as not to tread on its heels, and let it get clear before they set off.
double Escortee::speed_behind(const PlayerFrame& player, const Guide& guide, double gap) const {
  if (player.velocity == Vec(0) && gap < 1.3 * guide.min_distance) return 0;
  const double drawing_off = glm::dot(guide.velocity, guide.place.position - player.position) / std::max(gap, 1e-9);
  const double room = gap - 0.8 * guide.min_distance;
  return std::clamp(std::max(0.0, drawing_off) + kClosing * room, 0.0, pace_);
}

Vec Escortee::steer(const PlayerFrame& player, const std::optional<Guide>& guide, const PlayerTuning& tuning,
                    const LevelAt& level, double dt, Stance& stance) {
  if (!guide) return {};
  mood_left_ -= dt;
  if (mood_left_ <= 0) change_mood(player, *guide, level);
  const bool both_stand = pace_ > 0 && glm::length(player.velocity) + glm::length(guide->velocity) < 0.05;
  stood_for_ = both_stand ? stood_for_ + dt : 0;
  if (!strays_ && stood_for_ > kLongestStandOff && gap_between(guide->place, guide->goal) > guide->min_distance) {
    stood_for_ = 0;
    if (is_behind(player, *guide, level)) {
      detour_ = Errand(guide->goal, speed_);
      strays_ = true;
      mood_left_ = 3;
      is_attentive_ = false;
    }
  }
  if (strays_) return detour_.steer(player, tuning, level, dt, stance);
  const double speed = speed_behind(player, *guide, gap_on_foot(player, *guide, level));
  pursuit_.retarget(guide->place, speed, level.is_clear(player.place(), guide->place, stance.radius));
  return speed > 0 ? pursuit_.steer(player, tuning, level, dt, stance) : Vec(0);
}

}  // namespace kite::lab
