// Personal space: a reflex on true positions, which acts only when contact is near. It bends the follower's course
// rather than braking it, which is what lets a hard stop become an overshoot past the player's side.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kAlertHorizon = 0.9;  // s
constexpr double kDodgeHorizon =
    0.6;  // s; any sooner, and it would dodge a course that the player is only turning through
constexpr double kAnticipation = 0.25;  // s for which the other's acceleration is expected to last
constexpr double kSwerveBelief = 0.4;
constexpr double kMargin = 0.08;      // m aimed for beyond the space to keep
constexpr double kAlertMargin = 0.2;  // m beyond that; courses that pass wider are left exactly alone
constexpr double kPassingBerth =
    0.2;  // m more for each m/s above a walk, since a player may drift into a fast, close pass
constexpr double kWalkingPace = 2;    // m/s
constexpr double kLeastTime = 0.22;   // s; keeps the push finite as the closest moment arrives
constexpr double kOwnSideBias = 0.3;  // m/s
constexpr double kGiveWayBias = 0.8;
constexpr double kNoTimeToChoose = 0.4;    // s; with less, it takes the shorter way out
constexpr double kAnticipatedShare = 0.3;  // s/m: of its own speed squared

constexpr double kChargeTime = 0.3;  // s, for a player at 3 m/s or more
constexpr double kEagerness = 5;     // 2 would only just clear; more dodges early, while there is time

// Someone else, relative to the follower.
struct Encounter {
  Vec offset;    // from them to the follower
  Vec velocity;  // of the follower
  double space;
  double berth = 0;
};

double closest_time(Vec offset, Vec velocity, double horizon) {
  const double pace = dot(velocity, velocity);
  return pace > kTiny ? std::clamp(-dot(offset, velocity) / pace, 0.0, horizon) : 0.0;
}

bool is_alarming(Vec offset, Vec velocity, double space) {
  const double alert = space + kMargin + kAlertMargin;
  // Most are ruled out by a bound on how fast the gap's square can shrink.
  if (squared(offset) + 2 * kAlertHorizon * std::min(0.0, dot(offset, velocity)) > squared(alert)) return false;
  return !is_longer(offset + velocity * closest_time(offset, velocity, kAlertHorizon), alert);
}

// The follower's velocity relative to the player, as their present acceleration will leave it.
Vec anticipated(const Follower& follower, const Encounter& player, Vec their_acceleration) {
  // Believing every wiggle of a weaving player would send a fast follower first one way and then the other.
  const Vec line = unit_or(player.offset, kZero);
  const Vec lengthwise = line * dot(their_acceleration, line);
  const Vec expected = mix(lengthwise, their_acceleration, player.berth > 0 ? kSwerveBelief : 1);
  // Among walkers a change of course is over in a moment, so little more of it is expected.
  return player.velocity - at_most(expected * kAnticipation, kAnticipatedShare * squared(follower.body.velocity));
}

// Changes `acceleration` as little as will widen the miss, at that relative velocity, to the space wanted.
bool dodge(const Follower& follower, const Encounter& other, Vec velocity, Vec& acceleration) {
  const double wanted = other.space + kMargin + other.berth;
  const double time = closest_time(other.offset, velocity, kDodgeHorizon);
  const Vec miss = other.offset + velocity * time;
  const double lacking = wanted - length(miss);
  const double span = std::max(time, kLeastTime);
  // There is room to spare, and this acceleration could not use it up whichever way it points.
  if (lacking < 0 && !is_longer(acceleration * (span * span), kEagerness * lacking)) return false;

  // While there is time to choose, it passes behind someone who crosses its path, and otherwise keeps to its own side.
  const Vec own_side = left_of(follower.fan.heading) * follower.fan.side;
  const Vec across = unit_or(left_of(velocity), own_side);
  const Vec their_course = at_most(follower.body.velocity - other.velocity, 1);
  const double crossing = cross(unit_or(follower.body.velocity, kZero), their_course);
  const Vec preferred = own_side * kOwnSideBias - their_course * (crossing * crossing * kGiveWayBias);
  const Vec aside =
      across * sign_of(dot(across, miss + preferred * (3 * std::max(0.0, time - kNoTimeToChoose) + 0.03)));
  const Vec away = unit_or(miss + aside * (time > 0 ? std::max(0.0, lacking) : 0.0), aside);

  const double cap = acceleration_cap(follower, away);
  const double needed = std::min(cap, kEagerness * lacking / (span * span));
  const double given = dot(acceleration, away);
  if (given >= needed) return false;
  const double spare = std::sqrt(std::max(0.0, cap * cap - needed * needed));
  acceleration = away * needed + at_most(acceleration - away * given, spare);
  return true;
}

bool minds_the_player(const Follower& follower, const Tick& tick, const Encounter& player) {
  if (player.space == 0) return false;
  // A blend may widen personal space faster than the follower walks out of it.
  if (follower.blend.ambles && dot(player.velocity, player.offset) >= 0) return false;
  // A player about to walk into it cannot wait for move confirm.
  const Vec charge = tick.player.now.velocity * std::min(kChargeTime, 0.1 * tick.player.speed);
  if (std::min(length(player.offset), length(player.offset - charge)) < player.space) return true;
  // A touch of the stick toward a standing follower is no reason to jump.
  const bool unconfirmed = !tick.waited(tick.player.still_at, follower.move_confirm() + tick.host_dt);
  if (follower.mind.state == KITE_STATE_IDLE && unconfirmed) return false;
  const bool in_line = follower.values->walks_trail || follower.way.is_in_file();
  return !in_line || dot(tick.player.now.velocity, player.offset) > 0;
}

void dodge_friend(Follower& follower, const Encounter& other, Vec& acceleration) {
  if (follower.way.is_in_file()) return;  // it queues instead
  const bool may_wait = follower.mind.state == KITE_STATE_IDLE || follower.values->walks_trail;
  if (may_wait && is_longer(other.offset, other.space + kMargin)) return;
  follower.avoiding |= dodge(follower, other, other.velocity, acceleration);
}

Vec dodge_player(Follower& follower, const Tick& tick, Vec acceleration) {
  const Player& player = tick.player;
  const Vec here = tick.here(follower);
  const Vec velocity = follower.body.velocity;
  const Vec offset = here - player.now.position;
  const Vec relative = velocity - player.now.velocity;
  const double haste = std::min(squared(velocity), squared(relative));
  const double berth = haste > squared(kWalkingPace) ? kPassingBerth * (std::sqrt(haste) - kWalkingPace) : 0;
  const double space = follower.values->distance_personal_space;
  if (!is_alarming(offset, relative, space + berth)) return acceleration;
  const Encounter encounter{offset, relative, space, berth};
  if (minds_the_player(follower, tick, encounter))
    follower.avoiding |=
        dodge(follower, encounter, anticipated(follower, encounter, at_most(player.acceleration, 25)), acceleration);
  return acceleration;
}

}  // namespace

void keep_space(const Tick& tick, std::span<Vec> accelerations) {
  for (Follower* follower : tick.party) follower->avoiding = false;
  for (std::size_t index = 0; index < tick.party.size(); ++index) {
    Follower& follower = *tick.party[index];
    const Vec here = tick.here(follower);
    for (std::size_t later = index + 1; later < tick.party.size(); ++later) {
      Follower& other = *tick.party[later];
      const Vec offset = here - tick.here(other);
      const Vec relative = follower.body.velocity - other.body.velocity;
      const double bodies = follower.values->distance_body_radius + other.values->distance_body_radius;
      if (!is_alarming(offset, relative, bodies)) continue;
      dodge_friend(follower, {offset, relative, bodies}, accelerations[index]);
      dodge_friend(other, {-offset, -relative, bodies}, accelerations[later]);
    }
    // The player comes last, and so wins.
    accelerations[index] = dodge_player(follower, tick, accelerations[index]);
  }
}

void report_contact(Follower& follower, const Tick& tick) {
  const Vec offset = follower.body.position - tick.player.now.position;
  const double bodies = 2 * follower.values->distance_body_radius;
  const bool touching = is_shorter(offset, bodies + (follower.touching ? kMargin : 0));
  if (touching && !follower.touching)
    tick.events.add({follower.id, KITE_EVENT_CONTACT, 0, 0, {KITE_REASON_COULD_NOT_AVOID, length(offset), bodies}});
  follower.touching = touching;
}

}  // namespace kite::follow
