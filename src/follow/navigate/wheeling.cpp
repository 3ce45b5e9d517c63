#include "follow/navigate/wheeling.hpp"

#include <optional>

#include "follow/math/angles.hpp"
#include "follow/navigate/turning_line.hpp"

namespace kite::follow {
namespace {

constexpr double kCreep = 0.03;          // of the stroll speed
constexpr double kLinedUp = 0.995;       // the cosine of 6 degrees
constexpr double kNearlyLinedUp = 0.96;  // of 16
constexpr double kWellOff = 1.3;         // of Min

constexpr double kCircling = 1.8;     // of the stroll speed, aimed 45 degrees off its facing
constexpr double kCrawl = 0.7;        // of the stroll speed
constexpr double kAmble = 1.5;        // likewise
constexpr double kPullsUpFrom = 2;    // likewise
constexpr double kSlightBend = 0.95;  // the cosine of 18 degrees
constexpr double kWideTurn = 0.5;     // of 60 degrees

Vec leading_end(const Follower& follower, bool reverses) {
  return direction_of(follower.body.facing) * (reverses ? -1.0 : 1.0);
}

// The point that it is steering for.
Vec to_target(const Follower& follower) {
  const bool heads_for_a_point = follower.lane.is_in_file() || follower.intent.aim == Aim::kLead;
  return (heads_for_a_point ? follower.lane.toward : follower.lane.place) - follower.body.position;
}

// It may leave a circle that it is inside, but not cut deeper into it.
bool cuts_into(Vec stride, Vec centre, double radius) {
  return distance_to_segment(centre, kZero, stride) < std::min(radius, 0.999 * length(centre));
}

// A way that it might take next.
struct Stride {
  Vec step;
  double seconds;
};

// The velocity to expect of a friend, if they are slow enough to have to go round.
std::optional<Vec> as_an_obstacle(const Follower& other, const Follower& follower, const Stride& stride) {
  constexpr double kSlower = 0.8;     // of the pace that it wants
  constexpr double kJustAhead = 0.5;  // radii
  // Its weaving has picked a gap already, and a second opinion would turn it back from there.
  if (!follower.mind.follows() && follower.passes_as_a_stranger(other)) return std::nullopt;
  // In a queue, one who is getting out of its way is waited for.
  const bool makes_way = follower.lane.is_in_file() && !follower.values->stands(other.body.velocity);
  if (other.intent.aim == Aim::kStand && !makes_way) return other.body.velocity;
  const Vec velocity = other.is_kept_back() ? other.body.velocity : other.course.wanted_velocity;
  // One who is only slow to set off is in nobody's way yet, unless they are just ahead.
  const bool is_hindered = follower.room_to(other) < kJustAhead * follower.radius() || follower.course.avoiding ||
                           follower.is_kept_back() || squared(follower.body.velocity) > squared(velocity);
  const bool goes_round = is_hindered && !follower.lane.is_in_file() &&
                          is_shorter(velocity * stride.seconds, kSlower * length(stride.step));
  return goes_round ? std::optional(velocity) : std::nullopt;
}

bool meets_anyone(const Follower& follower, const Beat& beat, const Stride& stride) {
  const Tuning& values = *follower.values;
  const Vec here = follower.body.position;
  if (follower.enters_their_space()) return false;
  const bool player_stands = !follower.way.is_apart && is_shorter(beat.live.velocity, 0.5 * values.settle_stroll_speed);
  return (player_stands &&
          cuts_into(stride.step, beat.live.position - here, values.space + 0.7 * values.distance_player_radius)) ||
         std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
           if (other == &follower || !follower.body.is_level_with(other->body.height)) return false;
           const std::optional<Vec> velocity = as_an_obstacle(*other, follower, stride);
           return velocity && cuts_into(stride.step - *velocity * stride.seconds, other->body.position - here,
                                        kElbowRoom * (follower.radius() + other->radius()));
         });
}

// In degrees of turning that it would make to avoid it.
double cost_of(const Follower& follower, const Beat& beat, const Ground& ground, const Stride& stride) {
  constexpr double kBrushingAWall = 35;
  constexpr double kMeeting = 300;      // worse than any turn, but a friend can make way, and a wall cannot
  constexpr double kRoomyWidth = 1.08;  // of its own
  constexpr double kSnugWidth = 0.95;
  const auto is_clear = [&](double share) {
    const Place from = follower.body.place();
    return ground.sweep(from, from.position + stride.step, share * follower.radius()).share >= 1;
  };
  const double for_others = meets_anyone(follower, beat, stride) ? kMeeting : 0;
  if (is_clear(kRoomyWidth)) return for_others;
  return is_clear(kSnugWidth) ? for_others + kBrushingAWall : kNever;
}

// Stepping round a friend in a doorway would only take it to and fro across the door.
bool loses_the_way(const Follower& follower, const Ground& ground, Vec step) {
  return !ground.is_clear(follower.body.position + step, follower.lane.toward, 0.5 * follower.radius());
}

// A friend stands where it would have to go, to turn toward `wanted` in an arc.
bool is_circle_taken(const Follower& follower, const Party& party, Vec forward, Vec wanted) {
  if (dot(forward, wanted) > kWideTurn * length(wanted)) return false;
  const double radius = follower.values->motion_turn_radius;
  const Vec centre = follower.body.position + left_of(forward) * (sign_of(cross(forward, wanted)) * radius);
  return std::ranges::any_of(party.members(), [&](const Follower* other) {
    return other != &follower &&
           is_shorter(other->body.position - centre, radius + follower.radius() + other->radius());
  });
}

// The arc from `forward` round to `way`, taken as two chords, runs into a wall.
bool is_arc_walled(const Follower& follower, const Ground& ground, Vec forward, Vec way) {
  if (!ground.has_walls() || dot(forward, way) > kSlightBend) return false;
  const double side = sign_of(cross(forward, way));
  const auto place_facing = [&](Vec direction) {
    return follower.body.position + left_of(forward - direction) * (side * follower.values->motion_turn_radius);
  };
  const Vec halfway = place_facing(unit_or(forward + way, left_of(forward) * side));
  const Hit first = ground.sweep(follower.body.place(), halfway, follower.radius());
  return first.share < 1 || ground.sweep(Place{halfway, first.height}, place_facing(way), follower.radius()).share < 1;
}

}  // namespace

bool reverses_out(const Follower& follower, Vec wanted) {
  return !follower.values->sidesteps && dot(wanted, direction_of(follower.body.facing)) < 0;
}

bool is_pushed_sideways(const Follower& follower, Vec push) {
  constexpr double kShuffle = 0.3;  // of the stroll speed
  const Tuning& values = *follower.values;
  if (values.sidesteps || !is_shorter(follower.body.velocity, kShuffle * values.settle_stroll_speed)) return false;
  const Vec forward = direction_of(follower.body.facing);
  return std::abs(cross(forward, push)) > std::abs(dot(forward, push));
}

double facing_to_give_way(const Follower& follower, Vec wanted, Vec push) {
  return degrees_of(wanted != kZero ? wanted : push * sign_of(dot(push, direction_of(follower.body.facing))));
}

Vec steered_clear(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted, bool reverses) {
  constexpr double kFeeler = 1.5;  // radii
  constexpr double kShortFeeler = 0.3;
  constexpr double kLookAhead = 0.2;  // s, on top
  constexpr double kFeelerStep = 10;  // degrees
  constexpr int kFeelers = 9;         // to each side
  if (wanted == kZero) return wanted;
  // Slipping between the player and a wall, to shy from the wall would take it into them.
  const double feeler_length = follower.enters_their_space() ? kShortFeeler : kFeeler;
  // One who only steps aside has no place to stop at.
  const double to_go = follower.intent.aim == Aim::kStand ? follower.radius() : 0.3 * follower.radius();
  const double reach = std::min(feeler_length * follower.radius() + kLookAhead * length(follower.body.velocity),
                                std::max(length(to_target(follower)), to_go));
  const Vec way = unit_or(wanted, kZero);
  const double speed = length(wanted);
  const double seconds = reach / std::max(speed, kTiny);
  const double straight_on = cost_of(follower, beat, ground, {way * reach, seconds});
  if (straight_on == 0) return wanted;
  const bool is_barred = meets_anyone(follower, beat, {way * reach, seconds});
  if (!is_barred && is_on_its_turning_line(follower, wanted)) return wanted;
  // It keeps to the side that it has begun to turn to, unless the other is much the shorter.
  const double facing = degrees_between(way, leading_end(follower, reverses));
  const auto turning = [&](double degrees) { return std::abs(degrees) + 0.7 * std::abs(wrapped(degrees - facing)); };
  const bool is_queueing = follower.lane.is_in_file() && is_barred;
  Vec best = way;
  double least = straight_on + turning(0);
  for (int feeler = 0; feeler < 2 * kFeelers; ++feeler) {
    const int steps = 1 + feeler / 2;
    const double degrees = kFeelerStep * (feeler % 2 == 0 ? steps : -steps);
    if (turning(degrees) >= least) continue;
    const Vec turn = direction_of(degrees);
    const Vec turned = turned_by(way, turn);
    const double cost = turning(degrees) + cost_of(follower, beat, ground, {turned * reach, seconds});
    if (is_queueing && cost < least && loses_the_way(follower, ground, turned * reach)) continue;
    if (cost < std::min(least, kNever)) best = turned;
    least = std::min(least, cost);
  }
  // Racing off its way, it would only overshoot the turn back.
  return best * std::max(speed * squared(squared(std::max(0.0, dot(best, way)))),
                         std::min(speed, follower.values->settle_stroll_speed));
}

Vec along_its_facing(const Follower& follower, const Party& party, const Ground& ground, Vec wanted, bool reverses) {
  const Tuning& values = *follower.values;
  const Vec forward = leading_end(follower, reverses);
  const double speed = length(wanted);
  const double ahead = speed > kTiny ? dot(wanted, forward) / speed : 1;
  const bool is_walled = is_arc_walled(follower, ground, forward, unit_or(wanted, forward));
  // Left behind with its back to the way, it pulls up from a walk too.
  const bool turns_about = follower.mind.hurries() && ahead < -kWideTurn;
  const bool crawls =
      is_shorter(follower.body.velocity, (turns_about ? kPullsUpFrom : kCrawl) * values.settle_stroll_speed);
  const bool is_hemmed_in = is_circle_taken(follower, party, forward, wanted);
  // Only on the move, and in the open, does it keep to its turning circle.
  const bool may_pivot = (crawls && ahead < kWideTurn) || follower.pivots() || is_walled ||
                         follower.intent.aim == Aim::kArrive || follower.intent.aim == Aim::kLead ||
                         !follower.way.direct || is_hemmed_in ||
                         follower.progress.stalled_for > 0.5 * values.walls_stuck_time;
  const bool must_circle = values.motion_turn_radius > 0 && !may_pivot;
  // A spot inside its turning circle is best reached by stopping and pivoting. A slot that moves will soon leave it.
  const Vec target = to_target(follower);
  const bool is_fixed = follower.lane.is_in_file() || follower.intent.velocity == kZero;
  const bool is_inside =
      is_fixed && dot(target, wanted) > 0 &&
      is_shorter(target, 2 * values.motion_turn_radius * std::abs(cross(forward, wanted)) / std::max(speed, kTiny));
  // Held up, it creeps too slowly to turn at all.
  const bool stands = is_shorter(follower.body.velocity, kCreep * values.settle_stroll_speed);
  const bool is_too_slow_to_turn =
      (crawls && ahead < kSlightBend) ||
      (is_hemmed_in && is_shorter(follower.body.velocity, kAmble * values.settle_stroll_speed));
  // With room to spare it sets off before it is quite round, or it would turn after a circling player for ever.
  const bool has_room = follower.lane.kind == KITE_WAY_FAN && follower.intent.aim != Aim::kArrive && !is_walled &&
                        !is_hemmed_in && !is_inside && follower.way.length > kWellOff * values.distance_min;
  const bool pivots =
      stands ? ahead < (has_room ? kNearlyLinedUp : kLinedUp) : is_inside || is_walled || is_too_slow_to_turn;
  if (may_pivot && pivots) return kZero;
  // On its turning circle, to crawl is to take for ever over the turn.
  const double least = kCircling * values.settle_stroll_speed;
  const double strolling = ahead > 0 || must_circle ? std::min(1.0, least / std::max(speed, kTiny)) : 0;
  // With a friend alongside it cannot turn in, however much it slows.
  const double in_line = follower.course.avoiding && follower.mind.hurries() ? ahead : ahead * std::abs(ahead);
  const double share = std::max({in_line, must_circle ? 0.45 : 0, strolling});
  const double lean = ahead > 0 ? cross(forward, wanted) / std::max(speed, kTiny) : sign_of(cross(forward, wanted));
  return unit_or(forward + left_of(forward) * lean, forward) * (speed * share);
}

}  // namespace kite::follow
