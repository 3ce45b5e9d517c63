#include "follow/step/blend.hpp"

#include <utility>

#include "follow/step/party.hpp"
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

// s/s. What the follower sees runs at half speed at the slowest, and so never stands still or goes backward.
constexpr double kFastestDelayChange = 0.5;

// The share of the change still to come: smoothstep, from 1 down to 0.
double share_left(const Blend& blend) {
  const double left = std::max(0.0, 1 - blend.elapsed / blend.seconds);
  return left * left * (3 - 2 * left);
}

void move_values_on(World& world, Follower& follower, double dt) {
  Blend& blend = follower.blend;
  const double left_before = share_left(blend);
  blend.elapsed += dt;
  if (blend.elapsed >= blend.seconds - kTiny) {
    world.presets.release(follower.values);
    follower.values = std::exchange(blend.target, nullptr);
    return;
  }
  // One share for all, so that Min stays below Max on the way.
  const double kept = share_left(blend) / left_before;
  Parameters values = *follower.values;
  for (const Parameter& parameter : all_parameters())
    values.*parameter.field = mix(blend.target->*parameter.field, values.*parameter.field, kept);
  PresetPool::edit(follower.values) = Tuning(values);
}

// A follower that is behind only because its slot has come nearer has no reason to catch up.
void ease_max(Follower& follower, const Player& player, double max_before, bool values_changed) {
  const Fan& fan = follower.fan;
  double slot_gap = length(Vec(fan.back, fan.out));
  if (values_changed) slot_gap = std::min(slot_gap, slot_offset(follower, fan.urgency).distance());
  const double behind =
      length(player.now.position - follower.body.position) - slot_gap - 2 * follower.values->fan_tolerance;
  double& grace = follower.blend.max_grace;
  grace = follower.hurries() ? 0 : std::max(0.0, std::min(grace + max_before - follower.max_gap(), behind));
}

// From the start of a walk that only the blend calls for, until it is over or the player gives cause to hurry.
bool ambles(const Follower& follower, const Player& player) {
  if (player.moving || player.dashed() || follower.hurries()) return false;
  const bool has_arrived = follower.mind.state == KITE_STATE_IDLE && !follower.mind.slot_moved;
  if (follower.blend.ambles) return follower.blend.moves_rest_slot || !has_arrived;
  return follower.blend.moves_rest_slot && follower.rests() &&
         length(follower.body.velocity) <= follower.values->settle_stroll_speed;
}

// At rest it walks along with its slot, in one stroll however slow the blend.
void keep_up_at_rest(Follower& follower, const Player& player, double now) {
  Mind& mind = follower.mind;
  if (follower.rest_slot_glides()) {
    const bool left_behind = length(follower.fan.slot - follower.body.position) > follower.values->fan_tolerance;
    mind.slot_moved = mind.slot_moved || left_behind;
    if (left_behind && mind.phase == SettlePhase::kStand) mind.begin(SettlePhase::kStroll, now);
    mind.nearest_yet = 1e9;  // keeping pace counts as progress
  }
  if (follower.blend.target != nullptr) return;
  // One that a wall held back looks for the best spot once, at the end.
  place_slot(follower, player);
  if (mind.state == KITE_STATE_IDLE || follower.way.kind != KITE_WAY_FAN) make_for_moved_slot(follower, now);
}

}  // namespace

void begin_blend(World& world, Follower& follower, const Parameters& target, double seconds) {
  Blend& blend = follower.blend;
  if (blend.target == nullptr)
    world.presets.release(std::exchange(follower.values, world.presets.hold_alone(*follower.values)));
  const Tuning* held = world.presets.share(target);
  world.presets.release(blend.target);
  Follower after = follower;
  after.values = held;
  after.mind.state = KITE_STATE_IDLE;
  const SlotOffset to = slot_offset(after, 0);
  after.values = follower.values;
  const SlotOffset from = slot_offset(after, 0);
  const bool moves_slot = blend.moves_rest_slot || length(Vec(to.back - from.back, to.out - from.out)) > kTiny;
  blend = {seconds, 0, blend.max_grace, held, moves_slot, blend.ambles, true};
}

void advance_blend(World& world, Follower& follower, double now, double dt) {
  Player& player = world.players[follower.player];
  Blend& blend = follower.blend;
  const double delay_before = follower.reaction_delay;
  const double max_before = follower.max_gap();
  const bool values_change = blend.target != nullptr;
  if (values_change) move_values_on(world, follower, dt);
  allow_for_seat(follower);

  const double delay = follower.reaction_delay;
  const double most = kFastestDelayChange * dt;
  follower.reaction_delay = std::clamp(delay, delay_before - most, delay_before + most);
  share_settings(player);
  ease_max(follower, player, max_before, values_change);
  if (blend.moves_rest_slot && follower.rests()) keep_up_at_rest(follower, player, now);
  blend.ambles = ambles(follower, player);

  blend.moves_rest_slot = blend.moves_rest_slot && blend.target != nullptr;
  if (blend.target == nullptr && !blend.ambles && follower.reaction_delay == delay && blend.max_grace == 0) blend = {};
}

}  // namespace kite::follow
