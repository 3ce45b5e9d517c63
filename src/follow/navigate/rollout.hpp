// Plays a follower's plan forward for a second or two, beside what the player may do, and weighs its touches.
#pragma once

#include "follow/navigate/avoidance.hpp"
#include "follow/navigate/slide.hpp"

namespace kite::follow {

// `first` for a moment, and then all that it has toward `way`.
struct Plan {
  Vec first;
  Vec way;
  bool pivots = false;  // in between, it stops and turns on the spot
};

struct Risk {
  double touches = 0;   // of the player, and of walls
  double jostling = 0;  // of friends

  double total() const { return touches + jostling; }
};

// m between its centre and the player's that counts as no touch.
double safe_gap(const Mover& mover, const Beat& beat);

class Rollout {
 public:
  // Of a beat each. A body that cannot sidestep has to look further, or it lets itself be driven up against a wall.
  static constexpr std::size_t kMoments = 10;
  static constexpr std::size_t kMomentsTurning = 20;

  Rollout(const Mover& mover, const Beat& beat, const Ground& ground);

  Vec away() const { return away_; }
  // With no delay.
  Plan dash(Vec way) const;
  Plan pivot(Vec way) const { return {braking(mover_.velocity), way, true}; }
  // How deep and how soon its touches are. It gives up on reaching `bound`.
  Risk risk(const Plan& plan, double bound) const;

 private:
  // Where the player may be at each moment.
  struct Future {
    std::array<Vec, kMomentsTurning + 1> places;
    double weight;
  };

  double time_of(std::size_t moment) const { return 0.5 * mover_.interval + kBeat * static_cast<double>(moment); }
  void expect(const Manoeuvre& theirs, double weight);

  Vec hardest(Vec way) const { return way * (kPlannedCap * caps_of(values_).toward(way, mover_.velocity)); }
  Vec braking(Vec velocity) const { return -at_most(velocity / kBeat, kPlannedCap * values_.motion_max_decel); }
  Vec push(const Slide& body, Vec wanted) const;
  Vec feasible(Vec acceleration, Vec velocity, Vec facing) const;
  double pivoting_time(const Plan& plan) const;

  double player_risk(Vec from, Vec to, std::size_t moment) const;
  double friend_risk(Vec place, std::size_t moment) const;
  bool has_got_away(Vec from, Vec to, Vec push, std::size_t moment) const;

  const Mover& mover_;
  const Beat& beat_;
  const Ground& ground_;
  const Follower& follower_ = mover_.follower;
  const Tuning& values_ = *follower_.values;
  std::size_t moments_ = values_.sidesteps ? kMoments : kMomentsTurning;
  std::array<Future, 2> futures_;
  std::size_t future_count_ = 0;
  Vec facing_{};     // of a body that cannot sidestep
  Vec away_{};       // from the player
  double safe_ = 0;  // m
};

}  // namespace kite::follow
