#include "bench/kite_parties.hpp"

#include <stdexcept>

#include "lab/preset/preset.hpp"

namespace kite::bench {
namespace {

void require(kite_status status) {
  if (status != KITE_OK) throw std::runtime_error(kite_status_text(status));
}

}  // namespace

KiteParties::KiteParties(const Scene& scene, std::size_t players, const kite_ground* ground, std::size_t party_size)
    : scene_(scene), players_(players), followers_(players * party_size) {
  kite_world* world = nullptr;
  require(kite_world_create(&world));
  world_.reset(world);
  require(kite_world_set_ground(world, ground));
  lab::Preset preset;
  const bool share_ground = scene.shares_ground || players > scene.players();
  preset.set({{"people.other_parties", share_ground ? 0.0 : 1.0}});
  const auto values = preset.to_library();
  for (std::size_t player = 0; player < players; ++player) {
    const kite_player_pose pose = pose_at(0, player);
    require(kite_player_add(world, &pose, &players_[player]));
    for (std::size_t seat = 0; seat < party_size; ++seat)
      require(kite_follower_add(world, players_[player], values.get(), &followers_[player * party_size + seat]));
  }
  positions.resize(followers_.size());
  step(0);
}

kite_player_pose KiteParties::pose_at(std::size_t tick, std::size_t player) const {
  const Pose& pose = scene_.poses[tick][player % scene_.players()];
  return {sizeof(kite_player_pose), 0, {pose.position.x, pose.position.y}, pose.facing, 0, {}, 0, {}, 0, {}, {}};
}

void KiteParties::step_blind(std::size_t tick) {
  for (std::size_t player = 0; player < players_.size(); ++player) {
    const kite_player_pose pose = pose_at(tick, player);
    require(kite_player_set_pose(world_.get(), players_[player], &pose));
  }
  if (begin_tick) begin_tick();
  require(kite_world_step(world_.get(), scene_.dt));
}

void KiteParties::step(std::size_t tick) {
  step_blind(tick);
  kite_body body{};
  body.size = sizeof body;
  for (std::size_t index = 0; index < followers_.size(); ++index) {
    require(kite_follower_get_body(world_.get(), followers_[index], &body));
    positions[index] = lab::to_vec(body.position);
  }
}

void KiteParties::set_people(std::span<const kite_person> people) {
  require(kite_world_set_people(world_.get(), people.data(), people.size()));
}

void KiteParties::keep_histories() {
  for (const kite_player_id player : players_) require(kite_player_keep_history(world_.get(), player, 30));
}

void KiteParties::predict() const {
  constexpr std::array kTimes{0.3, 0.6, 1.0};  // s
  std::array<kite_prediction, kTimes.size()> expected{};
  for (const kite_follower_id id : followers_)
    require(kite_follower_predict(world_.get(), id, kTimes.data(), kTimes.size(), expected.data()));
}

void KiteParties::give_orders() {
  const std::size_t party_size = followers_.size() / players_.size();
  for (std::size_t player = 0; player < players_.size(); ++player) {
    kite_order order{};
    order.size = sizeof order;
    order.kind = KITE_ORDER_WAIT;
    require(kite_follower_order(world_.get(), followers_[player * party_size + 1], &order));
    order.kind = KITE_ORDER_LEAD;
    order.flags = KITE_ORDER_HAS_PLACE;
    const kite_vec2 goal = pose_at(scene_.poses.size() - 1, player).position;
    order.place = {goal.x, goal.y, 0};
    require(kite_follower_order(world_.get(), followers_[player * party_size], &order));
  }
}

std::size_t KiteParties::count_idle() const {
  kite_explanation why{};
  why.size = sizeof why;
  return static_cast<std::size_t>(std::ranges::count_if(followers_, [&](kite_follower_id id) {
    require(kite_follower_explain(world_.get(), id, &why));
    return why.state == KITE_STATE_IDLE;
  }));
}

}  // namespace kite::bench
