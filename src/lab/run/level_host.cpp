#include "lab/run/level_host.hpp"

#include <algorithm>
#include <span>

#include "lab/run/library_calls.hpp"
#include "lab/terrain/terrain.hpp"

namespace kite::lab {

void LevelHost::enter(const std::shared_ptr<const Level>& level, double time) {
  std::unique_ptr<Navigator> next = level->is_open_ground() ? nullptr : std::make_unique<Navigator>(level);
  if (Terrain* terrain = next ? next->terrain() : nullptr) terrain->set_time(time);
  navigator_ = std::move(next);
  level_ = level;
  has_had_platforms_ = has_had_platforms_ || !level->platforms.empty();
  give_ground();
  set_scenery(time);
}

void LevelHost::add_scenery(std::shared_ptr<const Capture> capture, double time) {
  capture_ = std::move(capture);
  set_scenery(time);
}

void LevelHost::give_ground() {
  if (Terrain* terrain = navigator_ ? navigator_->terrain() : nullptr) {
    berths_ = terrain->berths();
    kite_terrain queries = game_.terrain ? game_.terrain() : terrain_queries(terrain);
    if (routes_) queries = routes_->over(queries);
    return require(kite_world_set_terrain(world_, &queries));
  }
  kite_ground queries = navigator_ && game_.ground ? game_.ground(*level_) : ground_queries(navigator_.get());
  if (routes_) queries = routes_->over(queries);
  require(kite_world_set_ground(world_, navigator_ ? &queries : nullptr));
}

void LevelHost::set_scenery(double time) {
  set_people(time);
  std::vector<kite_place> interests = capture_ ? capture_->interests : std::vector<kite_place>();
  for (const Bystander& bystander : level_->bystanders) interests.push_back(to_c(Place{bystander.position}));
  require(kite_world_set_points_of_interest(world_, interests.data(), interests.size()));
}

void LevelHost::add_attention(kite_player_pose& pose, const PlayerFrame& player, double time) const {
  constexpr double kReach = 4;       // m
  constexpr double kStanding = 0.1;  // m/s
  if (level_->bystanders.empty() || glm::length(player.velocity) > kStanding) return;
  double least = 25;  // degrees off their facing
  for (const Bystander& bystander : level_->bystanders) {
    const Vec offset = bystander.position - player.position;
    if (glm::length(offset) > kReach) continue;
    const double off = std::abs(wrap_degrees(heading(offset) - player.facing));
    if (off >= least || !LevelAt(navigator(), time).sees(player.place(), {bystander.position})) continue;
    least = off;
    pose.flags |= KITE_POSE_HAS_ATTENTION;
    pose.attention = to_c(bystander.position);
  }
}

void LevelHost::begin_cutscene(kite_follower_id follower, const Place& to, double seconds) {
  require(kite_follower_take_body(world_, follower));
  const kite_body body = read_follower(kite_follower_get_body, world_, follower);
  crossings_.insert_or_assign(follower, Crossing({to_vec(body.position), body.height}, to, seconds));
}

void LevelHost::return_to(double time) const {
  if (navigator_ && navigator_->terrain() != nullptr) navigator_->terrain()->set_time(time);
}

PlayerFrame LevelHost::placed(PlayerFrame player, const PlayerFrame* before, double time, double dt) const {
  constexpr double kReach = 20;  // m
  const LevelAt level(navigator(), time);
  player.ground = before != nullptr ? level.motion_under(before->place(), dt) : kite_motion{};
  if (!level_->has_mesh()) {
    player.height = 0;
  } else if (!player.has_height) {
    player.height = before != nullptr ? before->height + player.ground.climb_rate * dt : level_->spawn_height;
    if (before != nullptr)
      player.height = level.sweep({before->position, player.height}, player.position, 0, Blockers::kAll).height;
    player.height = level.nearest_free(player.place(), 0, kReach, Blockers::kAll).value_or(player.place()).height;
  }
  player.has_height = true;
  return player;
}

void LevelHost::set_people(double time) {
  people_.clear();
  for (const Walker& walker : level_->walkers) people_.push_back(walker_at(walker, time));
  if (capture_) {
    for (const Capture::Passer& passer : capture_->people_at(time)) people_.push_back(passer.person);
  }
  require(kite_world_set_people(world_, people_.data(), people_.size()));
}

void LevelHost::begin_step(const FollowerIds& followers, double time, double dt) {
  if (routes_) routes_->time = time - dt;
  if (!level_->walkers.empty() || capture_) set_people(time);
  if (has_had_platforms_ || game_.move_body) {
    for (const auto& [number, id] : followers) {
      const kite_body& body = bodies_[number] = read_follower(kite_follower_get_body, world_, id);
      if (!has_had_platforms_) continue;
      const kite_motion ground = ground_motion(level_->platforms, {to_vec(body.position), body.height}, time - dt, dt);
      require(kite_follower_set_ground_motion(world_, id, &ground));
    }
  }
  if (!navigator_) return;
  navigator_->begin_tick();
  Terrain* terrain = navigator_->terrain();
  if (terrain == nullptr) return;
  terrain->set_time(time);
  if (terrain->berths() != berths_) give_ground();  // so that whoever waits for a ferry looks again
}

void LevelHost::end_step(const FollowerIds& followers, double dt) {
  if (game_.move_body) move_bodies(followers, dt);
  play_crossings(followers, dt);
}

void LevelHost::move_bodies(const FollowerIds& followers, double dt) {
  const kite_event* events = nullptr;
  std::size_t count = 0;
  require(kite_world_events(world_, &events, &count));
  for (const auto& [number, id] : followers) {
    const bool has_warped = std::ranges::any_of(std::span(events, count), [own = id](const kite_event& event) {
      return event.follower == own && event.type == KITE_EVENT_WARP;
    });
    if (has_warped || is_crossing(id)) continue;
    const kite_body moved = game_.move_body(bodies_[number], read_follower(kite_follower_get_body, world_, id), dt);
    require(kite_follower_set_body(world_, id, &moved));
  }
}

void LevelHost::play_crossings(const FollowerIds& followers, double dt) {
  if (!level_->needs_terrain() && crossings_.empty()) return;
  std::map<kite_follower_id, Crossing> going_on;
  for (const auto& [number, id] : followers) {
    const kite_link link = read_follower(kite_follower_get_link, world_, id);
    const auto begun = crossings_.find(id);
    if (link.id == 0 && begun == crossings_.end()) continue;
    kite_body body = read_follower(kite_follower_get_body, world_, id);
    if (begun == crossings_.end()) {
      going_on.try_emplace(id, Place{to_vec(body.position), body.height}, to_place(link.to));
      continue;
    }
    Crossing& crossing = begun->second;
    if (crossing.is_over()) {
      require(kite_follower_return_body(world_, id, &body));
      continue;
    }
    constexpr double kTurnRate = 360;  // degrees/s
    const Place place = crossing.advance(dt);
    const double turn = wrap_degrees(crossing.facing().value_or(body.facing) - body.facing);
    body = {sizeof body, to_c(place.position),
            to_c(link.id == 0 ? (place.position - to_vec(body.position)) / dt : Vec()),
            wrap_degrees(body.facing + std::clamp(turn, -kTurnRate * dt, kTurnRate * dt)), place.height};
    require(kite_follower_set_body(world_, id, &body));
    going_on.emplace(id, crossing);
  }
  crossings_ = std::move(going_on);
}

}  // namespace kite::lab
