// The one runner that the sandbox, the command line and the tests share. It uses the library as a game would.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "lab/run/game_feed.hpp"
#include "lab/run/poses.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

class Runner {
 public:
  // Commands given before the first step() belong to tick 0, which is the starting position and takes no time.
  Runner(const PlayerFrame& start, double hz, double start_time = 0, OtherGame game = {});

  // Carries on after `tick` of a take, with all that came before it. That is exact where the take has a keyframe on
  // that tick. Elsewhere the followers have their places, and a guess at what they had in mind.
  Runner(const Take& take, std::size_t tick);

  // Before the first step. For as long as it is then given the capture's player, it plays the game's own steps.
  void replay_game(std::shared_ptr<const Capture> capture, bool is_in_its_level);

  // Takes effect at once and is stamped with the coming tick. If it throws a UserError, nothing has changed.
  void command(const Action& action);
  void step(const PlayerFrame& player);
  // In place of step(), for a search that looks at each frame once and keeps no take.
  Frame step_unrecorded(const PlayerFrame& player);

  // Of one member, from the last tick.
  std::vector<kite_prediction> predict(int follower, std::span<const double> times);

  const Setup& setup() const { return setup_; }
  // Null on open ground.
  const Navigator* navigator() const { return host_.navigator(); }
  // As it will be at the end of the coming tick.
  LevelAt level_ahead() const { return LevelAt(navigator(), take_.time_of(ticks_run_)); }
  const Take& take() const { return take_; }
  Take& take() { return take_; }

 private:
  void update_followers(const Setup& before, double blend);
  void retrace(const Take& take, std::size_t tick);
  void add_on_sides_of(const Frame& frame);
  double time_now() const { return take_.time_of(ticks_run_ == 0 ? 0 : ticks_run_ - 1); }
  void enter_level();
  void add_player();
  void give(const GiveOrder& order);
  Frame next_frame(const PlayerFrame& player);
  void step_alone(const PlayerFrame& player, double time);
  void step_with_game(GameFeed& feed, double time);
  void log_events();
  void add_keyframe();

  std::unique_ptr<kite_world, decltype(&kite_world_destroy)> world_;
  LevelHost host_;
  PlayerFrame start_;
  Poses poses_;
  std::size_t ticks_run_ = 0;
  kite_player_id player_ = 0;
  FollowerIds followers_;
  std::optional<GameFeed> feed_;
  std::vector<Event> fresh_events_;  // of the coming tick
  Setup setup_;
  Take take_;
  Stash keyframe_stash_;
};

}  // namespace kite::lab
