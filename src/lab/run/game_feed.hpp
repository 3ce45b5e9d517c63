// Gives the library what a game gave it, step for step, so that with the same values the followers do the same again.
#pragma once

#include <set>

#include "lab/run/level_host.hpp"
#include "lab/take/capture.hpp"
#include "lab/take/setup.hpp"

namespace kite::lab {

// Joining, leaving, presets and orders are not its business: they are the take's commands, which a what-if may change.
class GameFeed {
 public:
  // Puts the world as it was when the capture began, with the presets of `setup`, and gives its followers' ids.
  GameFeed(std::shared_ptr<const Capture> capture, kite_world* world, const Setup& setup, FollowerIds& followers);

  kite_player_id player() const { return capture_->start.player.whole(); }
  // Whether this is what the game's player did. If not, someone has taken over.
  bool has(std::size_t tick, const PlayerFrame& player) const;
  // Of the library: the game's steps may have gone a little past a tick.
  double time() const { return capture_->steps[next_].start; }
  bool is_behind(double tick_time) const {
    return time() < tick_time - kSameTime && next_ + 1 < capture_->steps.size();
  }

  // When the game next made a call that is one of the take's commands, if that was before `end`; or else now.
  double time_of_command(double end) const;

  void step(const FollowerIds& followers, LevelHost& host);
  bool carries(kite_follower_id follower) const { return carried_.contains(follower); }
  // Gives back the bodies that the game had.
  void end(const FollowerIds& followers) const;

 private:
  void make_calls(const FollowerIds& followers, LevelHost& host);
  void report_bodies(const FollowerIds& followers);
  void report(kite_follower_id follower, const row::Body& was, bool is_new);

  std::shared_ptr<const Capture> capture_;
  kite_world* world_;
  std::size_t next_ = 0;
  std::size_t next_call_ = 0;
  std::map<kite_follower_id, std::size_t> reported_for_;  // the step
  std::set<kite_follower_id> carried_;                    // by the game, across a link or in a cutscene
};

}  // namespace kite::lab
