#include "follow/world/blend.hpp"

#include <utility>

#include "follow/behave/follow.hpp"
#include "follow/behave/seats.hpp"
#include "follow/world/roster.hpp"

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
  double slot_gap = follower.lane.offset.distance();
  if (values_changed)
    slot_gap = std::min(slot_gap, slot_offset(*follower.values, follower.seat, follower.fan.urgency).distance());
  const double behind =
      length(player.before.position - follower.body.position) - slot_gap - 2 * follower.values->fan_tolerance;
  double& grace = follower.blend.max_grace;
  grace = follower.mind.hurries() ? 0 : std::max(0.0, std::min(grace + max_before - follower.max_gap(), behind));
}

// At rest it walks along with its slot, in one stroll however slow the blend. One that a wall held back looks for the
// best spot once, at the end.
void keep_up_at_rest(Follower& follower, double now) {
  const bool left_behind = is_longer(follower.intent.slot - follower.body.position, follower.values->fan_tolerance);
  const bool is_over = follower.blend.target == nullptr;
  const bool stands = follower.mind.state == KITE_STATE_IDLE;
  if (left_behind && (follower.rest_slot_glides() ? stands : is_over))
    make_for_moved_slot(follower.mind, follower, now);
}

}  // namespace

void begin_blend(World& world, Follower& follower, const Parameters& target, double seconds) {
  Blend& blend = follower.blend;
  if (!blend.is_on && *follower.values == target) return;
  if (blend.target == nullptr)
    world.presets.release(std::exchange(follower.values, world.presets.hold_alone(*follower.values)));
  const Tuning* held = world.presets.share(target);
  world.presets.release(blend.target);
  blend = {seconds, 0, blend.max_grace, held, blend.moves_rest_slot || moves_rest_slot(follower, *held), true};
  world.parties[follower.party].is_asleep = false;
}

void advance_blend(World& world, Follower& follower, double dt) {
  follower.body.is_within_caps = false;  // they are changing
  Party& party = world.parties[follower.party];
  Blend& blend = follower.blend;
  const double delay_before = follower.seat.reaction_delay;
  const double max_before = follower.max_gap();
  const bool values_change = blend.target != nullptr;
  if (values_change) move_values_on(world, follower, dt);
  follower.seat = seat_for(*follower.values, follower.seat.number);

  const double delay = follower.seat.reaction_delay;
  const double most = kFastestDelayChange * dt;
  follower.seat.reaction_delay = std::clamp(delay, delay_before - most, delay_before + most);
  share_acuity(party);
  ease_max(follower, party.player, max_before, values_change);
  if (blend.moves_rest_slot && follower.mind.rests()) keep_up_at_rest(follower, world.time);
  follower.course.clearance = 0;
  rouse(party, world.time);

  blend.moves_rest_slot = blend.moves_rest_slot && values_change;
  if (!values_change && follower.seat.reaction_delay == delay && blend.max_grace == 0) blend = {};
}

}  // namespace kite::follow
