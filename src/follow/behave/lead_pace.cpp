#include "follow/behave/lead_pace.hpp"

#include <algorithm>

#include "follow/behave/orders.hpp"
#include "follow/model/caps.hpp"

namespace kite::follow {
namespace {

constexpr double kLeadGain = 0.4;    // of the slot's pull: a leader who fidgets with its pace hurries the player
constexpr double kLeadMemory = 0.5;  // s
constexpr double kLeastShare = 0.6;  // of the player's pace, while it lets them close up
constexpr double kComing = 0.2;      // of the stroll speed
constexpr double kAnswerTime = 0.2;  // s before a change of pace shows

// Of a player with this velocity. Cutting a corner, or making for the leader, is as good as keeping to the route.
double progress_at(Vec velocity, const Follower& follower, const Beat& beat) {
  if (velocity == kZero) return 0;
  const Escort& escort = *follower.escort;
  const double speed = length(velocity);
  const double span = follower.values->contact;
  const double along = escort.player.along;
  double best =
      std::max(dot(velocity, escort.itinerary.direction_at(along + span, span)),
               dot(velocity, escort.itinerary.direction_at(along - speed * follower.seat.reaction_delay, span)));
  if (escort.lead > follower.values->distance_min)
    best = std::max(best, dot(velocity, unit_or(follower.body.position - beat.live.position, kZero)));
  return speed * ramp(best / speed, 0.15, 0.75);
}

// The difference in speed that it can make up within `room` metres.
double speed_in_hand(double room, double acceleration) {
  const double lag = acceleration * kAnswerTime;
  return std::sqrt(2 * acceleration * std::max(0.0, room) + squared(lag)) - lag;
}

double live_progress(const Follower& follower, const Beat& beat) {
  return beat.player().moving ? progress_at(beat.intended_velocity(), follower, beat) : 0;
}

// To keep a player who is coming up fast outside Min.
double least_speed(const Follower& follower, const Beat& beat, double live) {
  constexpr double kStraightAtIt = 0.97;  // the cosine of 14 degrees
  const Tuning& values = *follower.values;
  const double lead = follower.escort->lead;
  if (lead < 0) return 0;
  const double effort = ramp(live / values.fan_run_speed, 0.33, 0.72);
  // One who is on its heels would go faster if it did.
  const double pressing = is_made_for(follower, beat.live, kStraightAtIt)
                              ? ramp(lead, values.distance_min + 0.5 * values.contact, 0.8 * values.distance_min)
                              : 0;
  return live + pressing * mix(0.35, 1.0, ramp(live / values.fan_run_speed, 0.27, 0.5)) * values.follow_closing_speed -
         speed_in_hand(lead - values.distance_min, 0.7 * effort_of(values, effort, false).caps.accel) -
         kComing * values.settle_stroll_speed;
}

}  // namespace

void time_the_player(Pacing& pacing, const Follower& follower, const Beat& beat) {
  const Escort& escort = *follower.escort;
  pacing.pace = progress_at(follower.perception.seen.velocity, follower, beat);
  pacing.lead = mix(pacing.lead, escort.lead, smoothing(beat.elapsed + kTiny, kLeadMemory));
  // On a ladder they are getting on, though they have no speed over the ground.
  const bool climbs = escort.link_count > 0 && escort.player.along > escort.links[0].from + follower.values->contact &&
                      escort.player.along < escort.links[0].to - kTiny && beat.now < beat.player().posed_at + kBeat;
  if (climbs || pacing.pace > kComing * follower.values->settle_stroll_speed ||
      least_speed(follower, beat, live_progress(follower, beat)) > 0)
    pacing.idle_since = beat.now;
}

LeadPace lead_pace(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Escort& escort = *follower.escort;
  const Pacing& pacing = escort.pacing;
  if (values.lead_pace >= 0.5 && !escort.is_blocked) return {values.lead_fixed_speed, values.lead_fixed_speed};

  const double wanted = escort.is_blocked ? -values.distance_min : values.lead_distance_at(follower.fan.urgency);
  const double closing =
      std::max(values.order_walk_speed - pacing.pace,
               values.follow_closing_speed * mix(0.4, 1.0, ramp(pacing.pace, 0, values.fan_run_speed)));
  const double pull = std::min(kLeadGain * values.follow_gain * (wanted - pacing.lead), closing);
  double speed = std::max(pacing.pace + pull, kLeastShare * pacing.pace);
  // With no pace to match, it walks out ahead. One that it has just had, it keeps to its waiting spot.
  if (pacing.idle_since < beat.now && !escort.is_blocked)
    speed = pacing.shows_the_way ? values.order_walk_speed
                                 : std::max(speed, std::min(follower.intent.pace, values.order_walk_speed));

  // Outrun, it has as far to go whether or not they stop for it.
  if (escort.lead < -values.distance_max) speed = std::max(speed, values.errand_pace(wanted - escort.lead));
  if (pacing.lead < 0.75 * wanted) speed = std::max(speed, std::min(follower.intent.pace, values.order_walk_speed));

  const double live = live_progress(follower, beat);
  // It does not falter in the time that it takes to see them set off.
  if (pacing.pace < 0.5 * live && !escort.is_blocked)
    speed = std::max(speed, std::min({length(follower.body.velocity), live, values.order_walk_speed}));
  const double least = least_speed(follower, beat, live);
  const double braking = 0.7 * effort_of(values, follower.intent.effort, false).caps.decel;
  const double most = live + speed_in_hand(furthest_lead(values) - escort.lead, braking);
  return {std::min(std::max(speed, least), most), least > 0 ? std::max({live, least, pacing.pace}) : pacing.pace};
}

}  // namespace kite::follow
