#include "follow/navigate/course.hpp"

#include "follow/navigate/backing_out.hpp"
#include "follow/navigate/crush.hpp"
#include "follow/navigate/escape.hpp"
#include "follow/navigate/exertion.hpp"
#include "follow/navigate/facing.hpp"
#include "follow/navigate/letting_by.hpp"
#include "follow/navigate/making_way.hpp"
#include "follow/navigate/people.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/navigate/precautions.hpp"
#include "follow/navigate/side_door.hpp"
#include "follow/navigate/skirting.hpp"
#include "follow/navigate/slipping.hpp"
#include "follow/navigate/steering.hpp"
#include "follow/navigate/wheeling.hpp"

namespace kite::follow {
namespace {

constexpr double kTopSpeed = 0.998;  // of the cap, so that the mover has nothing to trim

Mover halfway_through(double interval, const Follower& follower, const Effort& effort) {
  const Body& body = follower.body;
  // A lean that its legs cannot follow gives it no speed.
  const Vec acceleration = follower.values->sidesteps
                               ? body.acceleration
                               : mostly_along(direction_of(body.facing), body.acceleration,
                                              most_sideways(*follower.values, length(body.velocity)));
  return {follower, effort, interval, body.position + body.velocity * (0.5 * interval),
          body.velocity + acceleration * (0.5 * interval)};
}

// The caps are no disc, so it asks twice: for the direction, and then within the cap that way.
Vec within_caps(const Limits& limits, Vec wanted, const Caps& caps, Vec velocity, double& shortfall) {
  double lacking = 0;
  Vec granted = limits.nearest(wanted, std::max(caps.accel, caps.decel), lacking);
  if (granted != wanted && is_longer(granted, caps.cornering)) {
    const double cap = caps.toward(unit_or(granted, {1, 0}), velocity);
    if (is_longer(granted, cap)) granted = limits.nearest(wanted, cap, lacking = 0);
  }
  shortfall += lacking;
  return granted;
}

// A body that cannot sidestep meets its limits by going forward or back, as far as a turn will not do.
Vec within(const Limits& limits, Vec wanted, const Caps& caps, const Mover& mover, double& shortfall) {
  constexpr double kLeaning = 0.15;  // of its cap: it asks for a little more than it can do, which starts the turn
  const Follower& follower = mover.follower;
  if (follower.values->sidesteps) return within_caps(limits, wanted, caps, mover.velocity, shortfall);
  const Vec left = left_of(direction_of(follower.body.facing));
  const double most =
      1.3 * most_sideways(*follower.values, length(mover.velocity)) + kLeaning * follower.values->least_cap;
  Limits all;
  all.add({left, -most});
  all.add({-left, -most});
  all.add_all(limits);
  return within_caps(all, wanted, caps, mover.velocity, shortfall);
}

Vec smoothed(const Mover& mover, Vec asked) {
  const Vec present = mover.follower.body.acceleration;
  return present + at_most(asked - present, mover.effort.jerk * mover.interval);
}

// Its present effort does what it can for the early limits, at its usual jerk. The urgent ones take the acceleration
// that they need, but jolt it only once their grace has run out.
Vec grant(const Mover& mover, const Demands& demands, Vec asked, double& shortfall) {
  const Follower& follower = mover.follower;
  double early_shortfall = 0;
  if (!demands.early.is_empty()) asked = within(demands.early, asked, mover.effort.caps, mover, early_shortfall);
  asked = smoothed(mover, asked);
  if (demands.urgent.is_empty()) return asked;
  const Caps caps = follower.values->sets_velocity ? mover.effort.caps : caps_of(*follower.values).times(kPlannedCap);
  const Vec needed = within(demands.urgent, asked, caps, mover, shortfall);
  const Vec eased = smoothed(mover, needed);
  if (needed == asked || !is_longer(needed - eased, kTiny)) return needed;
  return within(demands.urgent.with_grace(), eased, caps, mover, early_shortfall);
}

struct Draft {
  Vec velocity;  // that it wants
  Vec asked;     // the acceleration toward that,
  Vec granted;   // and what other bodies leave of it
};

// Walls come first, but which of them matter depends on where the rest would take it.
Vec between_walls(const Mover& mover, const Beat& beat, const Ground& ground, const Demands& bodies, Draft draft,
                  double& shortfall) {
  constexpr double kSameLook = 0.02;  // of its speed
  Demands walls;
  Vec looked = mover.velocity;
  const bool turns_in = mind_a_side_door(walls, mover, beat, ground, draft.velocity);
  bool has_news = mind_wall(walls, mover, ground, looked, draft.velocity) || turns_in;
  for (int look = 0; look < 3; ++look) {
    if (has_news) {
      Demands all;
      all.add_all(walls);
      all.add_all(bodies);
      draft.granted = grant(mover, all, draft.asked, shortfall = 0);
    }
    const Vec soon = mover.velocity + draft.granted * (2 * mover.interval);
    has_news = look < 2 && is_longer(soon - looked, kSameLook * length(soon)) &&
               mind_wall(walls, mover, ground, looked = soon, draft.velocity);
    if (!has_news) break;
  }
  return draft.granted;
}

void mind_the_party(Demands& bodies, const Mover& mover, const Beat& beat, const Ground& ground,
                    const Occasion& occasion, bool is_clear_of_them) {
  // Where not all can be granted, the first come first. A friend must not push it into a player who stands.
  if (occasion.is_threatened && !beat.player().moving) mind_player(bodies, mover, beat, ground);
  mind_friends(bodies, mover, beat, ground, occasion.rank);
  if (is_clear_of_them) return;
  if (occasion.is_threatened && beat.player().moving) mind_player(bodies, mover, beat, ground);
  if (!mover.follower.way.is_apart) {
    mind_a_sudden_stop(bodies, mover, beat);
    mind_a_runner(bodies, mover, beat);
    mind_a_dash(bodies, mover, beat);
  }
}

// What it wants, bent so as not to bar the way of the player or a friend.
Vec with_manners(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted, bool is_threatened) {
  if (is_threatened && !follower.lane.brushes)
    wanted = held_back(follower, beat, out_of_their_path(follower, beat, wanted));
  const bool may_bar_the_way =
      follower.lane.kind != KITE_WAY_FAN || follower.is_on_its_errand() || follower.intent.aim == Aim::kStand;
  if (may_bar_the_way && !follower.spot.slips_out) wanted = making_way(follower, beat, ground, wanted);
  if (follower.spot.slips_out) wanted = round_the_player(follower, beat, ground, wanted);
  return wanted;
}

// What it wants, woven between passers-by. The course notes that it has to.
Vec among_people(Course& course, const Mover& mover, const Beat& beat, const Ground& ground, Vec wanted) {
  const Woven woven = weave(mover, beat, ground, wanted);
  course.weave = woven.swerve;
  course.among_people =
      std::ranges::any_of(beat.people, [&](const Person& person) { return is_worth_watching(person, mover.follower); });
  return woven.velocity;
}

// It may keep a speed that is already over its top, but not add to it.
Vec within_top_speed(const Mover& mover, Vec acceleration) {
  const double top = kTopSpeed * mover.follower.values->motion_max_speed;
  const Vec next = mover.velocity + acceleration * mover.interval;
  if (!is_longer(next, top) || squared(next) <= squared(mover.velocity)) return acceleration;
  return (at_most(next, std::max(top, length(mover.velocity))) - mover.velocity) / mover.interval;
}

// A disc round this course's path, in which it can move without asking about walls. With storeys, only the level knows
// the height at the end of a stride.
void find_clearance(Course& course, const Follower& follower, const Ground& ground) {
  constexpr double kSlack = 0.1;  // radii
  const Body& body = follower.body;
  const double radius = follower.radius();
  const Vec half_stride = body.velocity * (0.5 * course.ramp);
  course.clear_at = body.position + half_stride;
  const double room = length(half_stride) + 0.5 * squared(course.ramp) * length(course.acceleration) + kSlack * radius;
  course.clearance = ground.fits(course.clear_at, radius + room) ? room : 0;
}

void stop_and_turn(Course& course, Vec braking, double facing) {
  course.halts = true;
  course.acceleration = braking;
  course.facing = facing;
}

}  // namespace

Course plan_course(const Follower& follower, const Beat& beat, const Ground& ground, const Occasion& occasion) {
  const Tuning& values = *follower.values;
  const double interval = occasion.interval;
  const bool threatened = occasion.is_threatened;
  const std::optional<Vec> retreat = backing_out(follower, beat, ground);
  const Mover mover = halfway_through(interval, follower, effort_now(follower, beat, threatened || retreat));
  Course course;
  course.ramp = interval;
  const Vec own = retreat ? kZero : unless_walled_off(wanted_velocity(follower, beat, mover.effort), follower, ground);
  const std::optional<Berth> berth = retreat ? Berth{*retreat, true, false} : letting_by(follower, beat, ground, own);
  course.wanted_velocity = at_most(berth ? berth->velocity : own, kTopSpeed * values.motion_max_speed);
  course.backs_out = berth && berth->keeps_ahead;
  Vec wanted = course.wanted_velocity;
  if (!berth) wanted = with_manners(follower, beat, ground, wanted, threatened);
  // One who slips out has no room to keep a berth from anyone.
  if (!beat.people.empty() && !follower.enters_their_space())
    wanted = among_people(course, mover, beat, ground, wanted);
  const bool reverses = course.backs_out && reverses_out(follower, wanted);
  if (!values.sidesteps) wanted = steered_clear(follower, beat, ground, wanted, reverses);
  const Vec feasible = values.sidesteps ? on_line_first(mover, wanted)
                                        : along_its_facing(follower, beat.party, ground, wanted, reverses);
  const Vec asked = acceleration_toward(mover, feasible);

  Demands bodies;
  mind_the_party(bodies, mover, beat, ground, occasion, berth && berth->is_clear);
  double shortfall = 0;
  const Vec unhindered = smoothed(mover, asked);
  if (!beat.people.empty()) mind_people(bodies, mover, beat, unhindered);
  course.acceleration =
      bodies.early.is_empty() && bodies.urgent.is_empty() ? unhindered : grant(mover, bodies, asked, shortfall);
  bool is_bent = is_longer(course.acceleration - unhindered, kUnfelt * values.walk_accel);

  course.pinned = bodies.pinned;
  if (ground.has_walls()) {
    const Vec past_bodies = course.acceleration;
    course.acceleration = between_walls(mover, beat, ground, bodies, {wanted, asked, past_bodies}, shortfall);
    const Vec denied = past_bodies - course.acceleration;
    if (is_bent && is_longer(denied, 0.1 * values.walk_accel)) course.pinned = unit_or(denied, kZero);
  }
  const std::optional<WayOut> way_out = threatened ? escape(mover, beat, ground, course.acceleration) : std::nullopt;
  if (way_out) {
    course.acceleration = way_out->acceleration;
    is_bent = bodies.pressed = true;
    course.pinned = kZero;
  }
  course.cornered = shortfall > 0.1 * values.least_cap;
  if (course.cornered && !way_out) course.acceleration = in_a_crush(mover, beat, course.acceleration);
  course.acceleration = within_top_speed(mover, course.acceleration);

  course.avoiding = is_bent || course.weave != kZero;
  course.pressed = bodies.pressed && is_bent;
  course.is_close = is_longer(course.acceleration - unhindered, values.walk_accel) && is_bent;
  const bool puts_up = is_bent && stands_its_ground(course, follower, beat);
  // A wall may leave it no way to step aside for someone.
  const bool stays = feasible == kZero || (course.wanted_velocity == kZero && puts_up && course.pinned != kZero);
  course.halts = stays && (!is_bent || puts_up || is_shorter(course.acceleration, kUnfelt * values.walk_accel));
  if (course.halts && is_bent) course.acceleration = unhindered;
  const Vec head_first = reverses ? -wanted : wanted;
  course.facing = facing_for(follower, head_first, course.acceleration);
  if (wanted == kZero) course.facing = ready_to_step_aside(follower, beat, ground).value_or(course.facing);
  if (way_out && way_out->pivots_to) {
    stop_and_turn(course, way_out->acceleration, *way_out->pivots_to);
  } else if (!way_out && !course.halts && feasible == kZero && is_pushed_sideways(follower, course.acceleration)) {
    stop_and_turn(course, asked, facing_to_give_way(follower, head_first, course.acceleration));
  }
  if (ground.has_walls() && !ground.has_storeys()) find_clearance(course, follower, ground);
  return course;
}

}  // namespace kite::follow
