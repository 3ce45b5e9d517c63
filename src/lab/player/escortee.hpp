// A scripted player who follows the leader, by what they can see of it.
#pragma once

#include <optional>

#include "lab/dice.hpp"
#include "lab/player/errand.hpp"

namespace kite::lab {

enum class Keenness : std::uint8_t { kKeen, kDawdling, kWandering };
inline constexpr std::array kKeennessNames{"keen", "dawdling", "wandering"};

struct Guide {
  Place place;
  Vec velocity;
  Place goal;
  double min_distance;  // its preset's
};

class Escortee {
 public:
  Escortee(Keenness keenness, double speed, std::uint64_t seed) : keenness_(keenness), speed_(speed), dice_(seed, 0) {}

  // As Errand::steer. Without a guide they stand.
  Vec steer(const PlayerFrame& player, const std::optional<Guide>& guide, const PlayerTuning& tuning,
            const LevelAt& level, double dt, Stance& stance);

 private:
  void change_mood(const PlayerFrame& player, const Guide& guide, const LevelAt& level);
  double speed_behind(const PlayerFrame& player, const Guide& guide, double gap) const;

  Keenness keenness_;
  double speed_;
  Dice dice_;
  double mood_left_ = 0;  // s
  bool is_attentive_ = false;
  double pace_ = 0;
  bool strays_ = false;
  Errand detour_{{}, 0};
  Errand pursuit_{{}, 0};
  double stood_for_ = 0;  // s, beside a guide who stands too
};

}  // namespace kite::lab
