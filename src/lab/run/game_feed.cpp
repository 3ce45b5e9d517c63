#include "lab/run/game_feed.hpp"

#include <algorithm>
#include <utility>

#include "lab/run/library_calls.hpp"
#include "lab/run/strays.hpp"

namespace kite::lab {
namespace {

kite_body body_of(const row::Body& was) {
  return {sizeof(kite_body), {was.x, was.y}, {was.vx, was.vy}, was.facing, was.height};
}

}  // namespace

GameFeed::GameFeed(std::shared_ptr<const Capture> capture, kite_world* world, const Setup& setup,
                   FollowerIds& followers)
    : capture_(std::move(capture)), world_(world) {
  require(kite_world_restore(world, capture_->saved_world.data(), capture_->saved_world.size()));
  followers.clear();
  for (const Capture::Call& call : capture_->calls) {
    if (call.kind != row::Call::kMember || !setup.presets.contains(call.seat)) break;
    const kite_follower_id id = followers[call.seat] = call.follower.whole();
    const Preset& preset = setup.presets.at(call.seat);
    if (preset != call.preset) require(kite_follower_set_preset(world, id, preset.to_library().get()));
    reported_for_[id] = 0;
    const row::Body* body = capture_->steps.front().body_of(call.seat);
    if (body != nullptr && body->is(row::Body::kLent)) carried_.insert(id);
  }
}

bool GameFeed::has(std::size_t tick, const PlayerFrame& player) const {
  return tick < capture_->players.size() && capture_->players[tick].position == player.position &&
         capture_->players[tick].facing == player.facing && player.input.velocity == Vec();
}

double GameFeed::time_of_command(double end) const {
  for (const Capture::Call& call : std::span(capture_->calls).subspan(next_call_)) {
    if (call.time >= end - kSameTime) break;
    if (call.kind != row::Call::kMember && call.kind <= row::Call::kOrder) return call.time;
  }
  return time();
}

void GameFeed::step(const FollowerIds& followers, LevelHost& host) {
  const Capture::Step& step = capture_->steps[next_];
  make_calls(followers, host);
  report_bodies(followers);
  require(kite_player_set_pose(world_, player(), &step.pose));
  host.begin_step(followers, step.start + step.dt, step.dt);
  require(kite_world_step(world_, step.dt));
  ++next_;
  report_bodies(followers);
  FollowerIds left_to_the_lab = followers;
  std::erase_if(left_to_the_lab, [&](const auto& member) { return carries(member.second); });
  host.end_step(left_to_the_lab, step.dt);
  std::erase_if(carried_, [&](kite_follower_id id) {
    return std::ranges::none_of(followers, [&](const auto& member) { return member.second == id; });
  });
}

void GameFeed::make_calls(const FollowerIds& followers, LevelHost& host) {
  const std::vector<Capture::Call>& calls = capture_->calls;
  for (; next_call_ < calls.size() && calls[next_call_].time <= time() + kSameTime; ++next_call_) {
    const Capture::Call& call = calls[next_call_];
    if (call.kind == row::Call::kNewGround) host.give_ground();
    if (call.kind == row::Call::kGroundMotion && followers.contains(call.seat))
      require(
          kite_follower_set_ground_motion(world_, followers.at(call.seat), call.has_motion ? &call.motion : nullptr));
  }
}

void GameFeed::report_bodies(const FollowerIds& followers) {
  for (const auto& [seat, id] : followers) {
    const row::Body* was = capture_->steps[next_].body_of(seat);
    if (was == nullptr) continue;
    const auto [last, is_new] = reported_for_.try_emplace(id, next_);
    if (is_new || std::exchange(last->second, next_) != next_) report(id, *was, is_new);
  }
}

// What the game did to a body is done again only to one that is where the game's was. Elsewhere the lab plays its
// links, and it moves just as Kite asks. Cutscenes and the game's own jumps go ahead wherever it is.
void GameFeed::report(kite_follower_id follower, const row::Body& was, bool is_new) {
  constexpr double kLeastJump = 1;  // m
  const kite_body recorded = body_of(was);
  kite_body body = read_follower(kite_follower_get_body, world_, follower);
  const Vec slip(was.slip_x, was.slip_y);
  const bool is_there = gap_between({to_vec(body.position) + slip, body.height}, {{was.x, was.y}, was.height}) < kStray;
  const bool is_on_link = read_follower(kite_follower_get_link, world_, follower).id != 0;
  if (carries(follower) && !was.is(row::Body::kLent)) {
    carried_.erase(follower);
    require(kite_follower_return_body(world_, follower, &recorded));
    if (was.is(row::Body::kReported)) require(kite_follower_set_body(world_, follower, &recorded));
    return;
  }
  if (was.is(row::Body::kTaken)) require(kite_follower_take_body(world_, follower));
  if (was.is(row::Body::kTaken) || (was.is(row::Body::kLent) && is_on_link && is_there)) carried_.insert(follower);
  if (is_new && was.is(row::Body::kWarped)) return require(kite_follower_set_body(world_, follower, &recorded));
  if (!was.is(row::Body::kReported) || (is_on_link && !carries(follower))) return;
  if (carries(follower) || (!was.is(row::Body::kLent) && glm::length(slip) > kLeastJump)) {
    body = recorded;
  } else if (is_there) {
    body.position = to_c(to_vec(body.position) + slip);
    body.velocity = to_c(to_vec(body.velocity) + Vec(was.slip_vx, was.slip_vy));
    body.facing += was.slip_facing;
  }
  require(kite_follower_set_body(world_, follower, &body));
}

void GameFeed::end(const FollowerIds& followers) const {
  for (const auto& [seat, id] : followers) {
    if (carries(id) && read_follower(kite_follower_get_link, world_, id).id == 0)
      require(kite_follower_return_body(world_, id, nullptr));
  }
}

}  // namespace kite::lab
