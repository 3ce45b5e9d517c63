#include "lab/expect/escape.hpp"

#include <set>

namespace kite::lab {
namespace {

constexpr double kWallSlack = 1e-3;  // m, so that a body that touches a wall can still move along it

// A stand-in for the follower, with its size and caps, that does nothing but get out of the way.
class Dodger {
 public:
  Dodger(const Watched& run, std::size_t tick)
      : level_(run.level(tick)),
        radius_(run.radius() - kWallSlack),
        top_speed_(run.preset.get("motion.max_speed")),
        push_(std::min(run.preset.get("motion.max_accel"), run.preset.get("motion.max_decel"))),
        cornering_(push_ * run.preset.get("motion.cornering")),
        sidesteps_(run.preset.get("motion.sidestep") != 0),
        turn_radius_(run.preset.get("motion.turn_radius")),
        turn_rate_(radians(run.preset.get("motion.max_turn_rate"))),
        facing_(direction(run.motion.follower_facing[tick])),
        position_(run.motion.follower.position[tick]),
        velocity_((position_ - run.motion.follower.position[tick - std::min<std::size_t>(tick, 1)]) * run.take.hz),
        turned_(run.at(tick).body.facing - run.motion.follower_facing[tick]),
        place_(run.at(tick).place()) {}

  Vec position() const { return position_; }

  void push(Vec way, double dt) {
    const double speed = glm::length(velocity_);
    const Vec course = speed > 0 ? velocity_ / speed : (sidesteps_ ? way : facing_);
    const Vec along = course * glm::dot(way * push_, course);
    velocity_ = at_most(velocity_ + (along + at_most(way * push_ - along, most_sideways(speed))) * dt, top_speed_);
    slide(velocity_ * dt);
  }

 private:
  double most_sideways(double speed) const {
    if (sidesteps_) return cornering_;
    return std::min({cornering_, speed * turn_rate_, turn_radius_ > 0 ? speed * speed / turn_radius_ : cornering_});
  }

  void slide(Vec stride) {
    for (int wall = 0; wall < 2; ++wall) {
      const Vec in_level = rotated(stride, turned_);
      auto [hit, height] = level_.sweep(place_, place_.position + in_level, radius_, Blockers::kAll);
      hit.normal = rotated(hit.normal, -turned_);
      place_ = {place_.position + in_level * hit.share, height};
      position_ += stride * hit.share;
      if (hit.share >= 1) return;
      stride = (stride - hit.normal * glm::dot(stride, hit.normal)) * (1 - hit.share);
      velocity_ -= hit.normal * std::min(0.0, glm::dot(velocity_, hit.normal));
    }
  }

  LevelAt level_;
  double radius_;
  double top_speed_;
  double push_;       // m/s²
  double cornering_;  // m/s²
  bool sidesteps_;
  double turn_radius_;
  double turn_rate_;  // radians/s
  Vec facing_;
  Vec position_;
  Vec velocity_;
  double turned_;  // degrees that the player's ground has turned in the level
  Place place_;    // in the level
};

}  // namespace

bool could_dodge(const Watched& run, std::size_t first, std::size_t last) {
  constexpr int kWays = 24;
  const double clear = std::min(run.contact(), run.motion.gap(first));
  for (int way = 0; way < kWays; ++way) {
    // Counted from the line between the two, so that the answer does not depend on the level's axes.
    const Vec aim = direction(heading(run.motion.offset(first)) + 360.0 * way / kWays);
    Dodger body(run, first);
    std::size_t tick = first + 1;
    for (; tick <= last; ++tick) {
      body.push(aim, 1 / run.take.hz);
      if (glm::length(body.position() - run.motion.player.position[tick]) < clear) break;
    }
    if (tick > last) return true;
  }
  return false;
}

// Floods the ground that it can reach without touching the player, on a grid.
bool is_cornered(const Watched& run, std::size_t tick) {
  using Cell = std::pair<int, int>;
  if (run.navigator == nullptr) return false;
  const double contact = run.contact();
  const double radius = run.radius() - kWallSlack;
  const double needed = std::max(contact, run.preset.get("distance.min")) +
                        static_cast<double>(run.party_size() - 1) * run.preset.get("party.spacing");
  const Vec player = run.player(tick).position;
  const auto place_of = [&, start = run.at(tick).position()](Cell cell) {
    return start + Vec(cell.first, cell.second) * (contact / 8);
  };
  std::set<Cell> seen{{0, 0}};
  for (std::vector<Cell> open{{0, 0}}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    const double gap = glm::length(place_of(cell) - player);
    if (gap >= needed) return false;
    for (int around = 0; around < 9; ++around) {
      const Cell next{cell.first + around % 3 - 1, cell.second + around / 3 - 1};
      if (seen.contains(next) || glm::length(place_of(next) - player) < std::min(contact, gap) ||
          run.level(tick)
                  .sweep({place_of(cell), run.at(tick).body.height}, place_of(next), radius, Blockers::kAll)
                  .hit.share < 1)
        continue;
      seen.insert(next);
      open.push_back(next);
    }
  }
  return true;
}

}  // namespace kite::lab
