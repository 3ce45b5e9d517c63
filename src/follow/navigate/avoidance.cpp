#include "follow/navigate/avoidance.hpp"

#include "follow/navigate/backing_out.hpp"
#include "follow/navigate/making_way.hpp"
#include "follow/navigate/turning_line.hpp"

namespace kite::follow {
namespace {

constexpr double kWallMargin = 0.07;  // of its radius
constexpr double kWallBerth = 0.008;  // s: at a run it would otherwise clip corners that it meant to graze
constexpr double kWellClear = 1.15;   // of its radius, at a walk: in a hurry it takes a closer shave
constexpr double kSlightTurn = 0.95;  // the cosine of 18 degrees
constexpr double kStraightOn = 0.99;  // of 8 degrees
constexpr double kDeepest = 0.12;     // of their two radii: a deeper overlap is undone no faster
constexpr double kHeadway = 0.14;     // s behind a friend in file, who may have to brake with all it has

// In the open, one who has far to go would otherwise be herded along by a friend who strolls the other way.
bool is_hurrying_past(const Follower& hurrier, const Follower& stroller) {
  return hurrier.mind.hurries() && stroller.mind.follows() && stroller.mind.rests() && !stroller.course.pressed &&
         !hurrier.lane.is_in_file() && !stroller.lane.is_in_file() &&
         dot(stroller.course.wanted_velocity, hurrier.body.position - stroller.body.position) > 0 &&
         dot(stroller.course.wanted_velocity, hurrier.course.wanted_velocity) < 0;
}

// Whether `other` may expect `follower` to get out of its way. Those nearer the player go first, but a walker goes
// round someone who stands, unless it has no choice.
bool gives_way(const Follower& follower, const Follower& other, bool is_behind, const Beat& beat,
               const Ground& ground) {
  if (follower.spot.slips_out != other.spot.slips_out) return other.spot.slips_out;
  const bool stands = follower.intent.aim == Aim::kStand;
  if (stands == (other.intent.aim == Aim::kStand)) {
    if (!stands && is_sent_past(follower, other, beat, ground)) return false;
    if (!stands && is_sent_past(other, follower, beat, ground)) return true;
    if (!stands && is_hurrying_past(follower, other)) return false;
    if (!stands && is_hurrying_past(other, follower)) return true;
    return stands && follower.course.pressed != other.course.pressed ? other.course.pressed : is_behind;
  }
  const Follower& walker = stands ? other : follower;
  const Follower& stander = stands ? follower : other;
  bool walker_goes_first = stands == is_behind;
  if (!walker.mind.follows() || !stander.mind.follows())
    walker_goes_first = walker.is_kept_back() || walker.lane.is_in_file();
  const bool insists = walker.course.pressed || (walker_goes_first && !walker.mind.rests() && !stander.course.pressed);
  return stands == insists;
}

// Nobody is pushing through on its side of the player, and nobody is crushed.
bool has_settled(const Follower& follower, const Beat& beat) {
  return std::ranges::all_of(beat.party.members(), [&](const Follower* member) {
    if (member->intent.aim == Aim::kStand) return !is_crushed(*member, beat.party);
    return !member->course.avoiding || is_screened(follower, *member, beat);
  });
}

// Those ahead come back on the other side of the wall or the banister.
bool is_round_a_hairpin(const Mover& mover, const Follower& other, const Ground& ground) {
  return dot(mover.velocity, other.body.velocity) < 0 &&
         !ground.is_clear(mover.follower.body.place(), other.body.place(), 0.1 * mover.follower.radius());
}

// Two who have been pushed into one another part along the queue.
Vec way_apart(const Follower& follower, Vec offset, double distance, double bodies, bool is_behind) {
  if (distance > 0.5 * bodies) return offset * (1 / distance);
  const Vec onward = (follower.way.guide - follower.body.position) * (is_behind ? -1.0 : 1.0);
  return unit_or(offset + at_most(onward, 0.5 * bodies - distance), {1, 0});
}

// With nothing left in hand. What comes toward it at `their_braking` uses up some of its own.
Manner last_manner(const Tuning& values, double their_braking) {
  return {std::clamp(0.95 * values.least_cap - their_braking, 0.6 * values.least_cap, 0.95 * values.least_cap), 0.03,
          0.1};
}

// A friend, along the line between the two.
struct Gap {
  Vec normal;       // away from them
  double distance;  // m between centres
  double to_touch;  // m
  double closing;   // m/s
  double theirs;    // m/s² toward it
};

bool keeps_headway(const Follower& follower, const Follower& other) {
  return follower.lane.kind != KITE_WAY_FAN || other.lane.kind != KITE_WAY_FAN;
}

double easy_stopping_distance(const Tuning& values, double speed) {
  constexpr double kNoticing = 0.3;  // s
  constexpr double kBraking = 0.6;   // of its cap
  return speed * (kNoticing + speed / (2 * kBraking * values.motion_max_decel));
}

void give_way(Demands& demands, const Mover& mover, const Follower& other, const Gap& gap) {
  const auto& [normal, distance, to_touch, closing, theirs] = gap;
  const Follower& follower = mover.follower;
  const Tuning& values = *follower.values;
  const double bodies = follower.radius() + other.radius();
  const double headway = keeps_headway(follower, other) ? kHeadway * std::max(0.0, -dot(mover.velocity, normal)) : 0;
  double margin = (follower.intent.aim == Aim::kStand ? kStandingMargin : kFriendMargin) * bodies;
  // A body that cannot sidestep cannot open a gap beside it, and would stand there trying.
  if (!values.sidesteps) margin = std::clamp(distance - 0.02 * bodies, bodies, margin);
  const double clearance = distance - margin - headway;
  double least = theirs + least_retreat(clearance, closing, early_manner(mover.effort));
  // In the open, a friend who can still pull up with ease is no reason to be driven back.
  const double own = -dot(mover.velocity, normal);
  if (least > 0 && closing > own && !other.course.pressed && !follower.lane.is_in_file()) {
    const double spare = clearance - easy_stopping_distance(*other.values, closing - own);
    if (spare > 0) least = std::min(least, std::max(0.0, least_retreat(spare, own, early_manner(mover.effort))));
  }
  // In file it drops back behind a friend, since veering off would take it away from the door ahead.
  const Vec back = follower.lane.is_in_file() ? -unit_or(mover.velocity, kZero) : kZero;
  demands.early.add({unit_or(normal + back * (2 * ramp(dot(back, normal), 0, 0.5)), normal), least});
  // A late start grows down the line, most of all behind a friend who is being driven back.
  const double late_start = (other.course.pressed ? 2 : 0.5) * headway;
  const double soon =
      least_retreat(std::max(to_touch - late_start, std::min(to_touch, 0.0)), closing, urgent_manner(values));
  const double last = other.course.pressed ? soon : least_retreat(to_touch, closing, last_manner(values, theirs));
  demands.urgent.add({normal, theirs + soon}, std::max(0.0, soon - last));
  demands.pressed = demands.pressed || (least > 0 && (other.course.pressed || other.spot.slips_out));
}

}  // namespace

bool is_crushed(const Follower& follower, const Party& party) {
  return std::ranges::any_of(party.members(), [&](const Follower* other) {
    return other != &follower && follower.body.is_level_with(other->body.height) &&
           is_shorter(other->body.position - follower.body.position, kCrushed * (follower.radius() + other->radius()));
  });
}

Manner early_manner(const Effort& effort) { return {0.6 * effort.caps.cornering, 0.25, 0.35}; }
Manner urgent_manner(const Tuning& values) { return {0.85 * values.least_cap, 0.1, 0.12}; }

bool is_anyone_crushed(const Party& party) {
  return std::ranges::any_of(party.members(), [&](const Follower* member) { return is_crushed(*member, party); });
}

bool mind_wall(Demands& demands, const Mover& mover, const Ground& ground, Vec velocity, Vec wanted) {
  const Follower& follower = mover.follower;
  const Manner early = early_manner(mover.effort);
  const double speed = length(velocity);
  if (speed < kTiny) return false;
  const Vec reach = velocity * (speed / (2 * early.braking) + early.headway + early.unhurry);
  const Vec from = follower.body.position;
  const Hit hit = ground.sweep(from, from + reach, follower.radius() + kWallBerth * speed);
  if (hit.share >= 1) return false;

  const double clearance = dot(mover.position - from - reach * hit.share, hit.normal);
  const double closing = -dot(mover.velocity, hit.normal);
  const double margin = std::min(std::max(0.0, clearance), kWallMargin * follower.radius());
  // It does not brake for a door frame that its steering is about to take it past.
  const Vec way = unit_or(wanted, kZero) * length(reach);
  const double time_left = hit.share * length(reach) / speed - early.headway;
  const bool has_time = 2 * speed * length(way - reach) < early.braking * time_left * length(reach);
  const bool steers_clear =
      is_on_its_turning_line(follower, wanted) ||
      (has_time && dot(way, reach) > kSlightTurn * squared(reach) &&
       ground.is_clear(from, from + way * std::min(1.0, hit.share + 2 * follower.radius() / length(reach)),
                       mix(kWellClear, 1, follower.intent.effort) * follower.radius()));
  // Turning in at a door, it brakes for the far side of it. To veer off that would take it past the door.
  const bool turns_in = dot(way, reach) < kStraightOn * squared(reach) && !steers_clear && follower.lane.is_in_file() &&
                        dot(way - reach, hit.normal) < 0 && dot(wanted, velocity) > 0 &&
                        ground.is_clear(from, follower.lane.toward, 0.9 * follower.radius());
  if (turns_in) {
    demands.early.add({-velocity / speed, least_retreat(hit.share * length(reach), length(mover.velocity), early)});
  } else if (!steers_clear) {
    demands.early.add({hit.normal, least_retreat(std::max(0.0, clearance - margin), closing, early)});
  }
  const double urgent = least_retreat(std::max(0.0, clearance), closing, urgent_manner(*follower.values));
  const double last = least_retreat(std::max(0.0, clearance - margin), closing, last_manner(*follower.values, 0));
  demands.urgent.add({hit.normal, urgent}, std::max(0.0, urgent - last));
  return true;
}

void mind_friends(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground, std::size_t rank) {
  const Follower& follower = mover.follower;
  const Tuning& values = *follower.values;
  // A conga line doubles back through itself, so there giving way would be a deadlock.
  const bool in_conga = values.walks_trail && !follower.lane.is_in_file();
  const Manner early = early_manner(mover.effort);
  const Manner urgent = urgent_manner(values);
  const bool stands = follower.intent.aim == Aim::kStand && !beat.player().moving;
  const bool is_settled =
      stands && is_shorter(mover.velocity, 0.5 * values.settle_stroll_speed) && has_settled(follower, beat);
  const double half = 0.5 * mover.interval;
  for (std::size_t place = 0; place < beat.party.size; ++place) {
    if (place == rank) continue;
    const Follower& other = *beat.party.seats[beat.party.queue[place]];
    const Vec offset = mover.position - other.body.position - other.body.velocity * half;
    const Vec relative = mover.velocity - other.body.velocity - other.body.acceleration * half;
    const double bodies = follower.radius() + other.radius();
    // Most are nowhere near limiting anyone.
    const double beside = 1.4 * kFriendMargin * bodies;
    const double near = beside + (keeps_headway(follower, other) ? kHeadway * length(mover.velocity) : 0);
    if (is_longer(offset, near) && squared(offset) + 4 * dot(offset, relative) > squared(near)) continue;
    if (other.body.is_lent || !follower.body.is_level_with(other.body.height)) continue;
    // Friends who run up beyond the player will stop or swerve there, and need not hustle it on.
    if (is_longer(offset, beside) && (is_round_a_hairpin(mover, other, ground) || is_screened(follower, other, beat)))
      continue;

    const double distance = length(offset);
    const Vec normal = way_apart(follower, offset, distance, bodies, place < rank);
    const double closing = -dot(relative, normal);
    const double to_touch = std::max(distance - kShoulders * bodies, -kDeepest * bodies);
    const double theirs = dot(place < rank ? other.course.acceleration : other.body.acceleration, normal);
    if (in_conga) {
      if (dot(follower.course.wanted_velocity, other.course.wanted_velocity) < 0) continue;
      if (distance < kFriendMargin * bodies && (follower.intent.aim == Aim::kStand || other.intent.aim != Aim::kStand))
        demands.early.add({normal, least_retreat(distance - bodies, closing, early)});
      continue;
    }
    if (const std::optional<Vec> way_out = place < rank ? way_out_ahead(follower, normal) : std::nullopt) {
      demands.urgent.add({*way_out, theirs + least_retreat(to_touch, closing, urgent)});
      demands.pressed = true;
    } else if (is_settled && other.intent.aim == Aim::kStand) {
      // Those who have come to a stand part only if they overlap, or a tight crowd would never stop shuffling.
      demands.urgent.add(
          {normal, least_retreat(std::max(distance - kRubbing * bodies, -kDeepest * bodies), closing, urgent)});
    } else if (stands && other.intent.aim == Aim::kStand && is_crushed(other, beat.party) &&
               !is_crushed(follower, beat.party)) {
      // The room has to come from the edge of the crowd.
      demands.urgent.add({normal, least_retreat(distance - kFriendMargin * bodies, closing, urgent)});
    } else if (dot(other.course.pinned, normal) < -0.5) {
      // It is as good as a wall, and comes before those who push from the other side.
      const double least = least_retreat(to_touch, closing, urgent);
      demands.early.add({normal, least_retreat(distance - kStandingMargin * bodies, closing, early)});
      demands.urgent.add_first({normal, least});
      if (least > -values.least_cap) demands.pinned = -normal;
      demands.pressed = demands.pressed || distance < kStandingMargin * bodies;
    } else if (gives_way(follower, other, place < rank, beat, ground)) {
      give_way(demands, mover, other, {normal, distance, to_touch, closing, theirs});
    } else {
      // It counts on some help from one who can give it.
      const double help = (follower.course.pressed ? 0.95 : 0.5) * other.values->least_cap *
                          ramp(distance, 0.95 * bodies, 1.2 * bodies);
      demands.urgent.add({normal, std::min(theirs, -help) + least_retreat(to_touch, closing, urgent)});
    }
  }
}

}  // namespace kite::follow
