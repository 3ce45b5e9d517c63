// Does for a level what a game would: answers the library's questions, reports its people and platforms, and plays
// followers across its links.
#pragma once

#include <map>

#include "lab/player/player_model.hpp"
#include "lab/run/game_routes.hpp"
#include "lab/run/ground_queries.hpp"

namespace kite::lab {

using FollowerIds = std::map<int, kite_follower_id>;

class LevelHost {
 public:
  LevelHost(kite_world* world, OtherGame game) : world_(world), game_(std::move(game)) {}

  // If it throws a UserError, nothing has changed.
  void enter(const std::shared_ptr<const Level>& level, double time);
  // Its people and points of interest join those of any level.
  void add_scenery(std::shared_ptr<const Capture> capture, double time);
  // In the level that is entered next.
  void use_routes_of(std::shared_ptr<const Capture> capture) {
    routes_ = std::make_unique<GameRoutes>(std::move(capture));
  }
  // Again, so that followers look afresh.
  void give_ground();
  // Others on this thread share the terrain, and may have turned its clock.
  void return_to(double time) const;
  // Null on open ground.
  const Navigator* navigator() const { return navigator_.get(); }

  // With the height and the ground's motion that suit the level. `before` is the frame `dt` earlier, if there is one.
  PlayerFrame placed(PlayerFrame player, const PlayerFrame* before, double time, double dt) const;
  // A player who stands attends to a bystander whom they face, close by.
  void add_attention(kite_player_pose& pose, const PlayerFrame& player, double time) const;
  // It takes the body straight there, as it would across a link.
  void begin_cutscene(kite_follower_id follower, const Place& to, double seconds);

  // On either side of the library's step, which ends at `time`.
  void begin_step(const FollowerIds& followers, double time, double dt);
  void end_step(const FollowerIds& followers, double dt);

  bool is_crossing(kite_follower_id follower) const { return crossings_.contains(follower); }
  // Whether it is in the middle of something that a saved world does not hold.
  bool is_busy() const { return !crossings_.empty() || (navigator_ && navigator_->is_searching()); }

 private:
  void set_scenery(double time);
  void set_people(double time);
  void move_bodies(const FollowerIds& followers, double dt);
  void play_crossings(const FollowerIds& followers, double dt);

  kite_world* world_;
  OtherGame game_;
  std::shared_ptr<const Level> level_ = std::make_shared<Level>();
  std::shared_ptr<const Capture> capture_;
  std::unique_ptr<GameRoutes> routes_;
  std::unique_ptr<Navigator> navigator_;
  std::vector<Berth> berths_;
  std::vector<kite_person> people_;
  std::map<int, kite_body> bodies_;  // as the step began
  std::map<kite_follower_id, Crossing> crossings_;
  bool has_had_platforms_ = false;
};

}  // namespace kite::lab
