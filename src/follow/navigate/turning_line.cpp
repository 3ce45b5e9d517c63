#include "follow/navigate/turning_line.hpp"

#include <array>
#include <optional>

#include "follow/math/angles.hpp"
#include "follow/model/caps.hpp"
#include "follow/navigate/routing.hpp"

namespace kite::follow {
namespace {

// In turning radii.
constexpr std::array kArcRadii{4.0, 2.2, 1.15};  // the tightest leaves some steering in hand
constexpr double kLookBeyond = 2;                // its guide
constexpr double kNearCorner = 5.75;

// In body radii.
constexpr double kTipBerth = 1.15;
constexpr double kArcWidth = 0.98;
constexpr double kCutIn = 0.2;  // that it may be inside an arc, and still join it

struct TurningCircle {
  Vec centre;
  double radius;
  double side;  // 1 for a turn to the left

  Vec place_at(Vec heading) const { return centre - left_of(heading) * (side * radius); }
  Vec heading_from(Vec point) const { return tangent(centre - point, -side); }
  Vec heading_to(Vec point) const { return tangent(point - centre, side); }
  // From -90, for a turn the other way, to 270.
  double degrees_from(Vec in, Vec out) const { return wrapped(side * degrees_between(in, out) - 90) + 90; }

 private:
  Vec tangent(Vec line, double hand) const {
    const double distance = std::max(length(line), kTiny);
    const double sine = std::min(1.0, radius / distance);
    return (line * std::sqrt(1 - squared(sine)) + left_of(line) * (hand * sine)) / distance;
  }
};

Place past_the_guide(double metres, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Way& way = follower.way;
  if (follower.leads()) {
    const Escort& escort = *follower.escort;
    return escort.itinerary.at(
        std::min(escort.limit, escort.own.along + length(way.guide - follower.body.position) + metres));
  }
  if (!way.has_route) {
    const double along = way.crumb + metres;
    return along >= beat.live.trail_along ? way.goal_place() : place_on_trail(along, follower.radius(), beat, ground);
  }
  Place at = way.route.place(way.next_corner);
  for (int next = way.next_corner + 1; next < way.route.count; ++next) {
    const Place to = way.route.place(next);
    const double leg = length(to.position - at.position);
    if (leg > metres) return {mix(at.position, to.position, metres / leg), mix(at.height, to.height, metres / leg)};
    metres -= leg;
    at = to;
  }
  return at;
}

// Found by narrowing down the edge of its view.
std::optional<Vec> tip_that_hides(Vec hidden, const Follower& follower, const Ground& ground) {
  constexpr int kLooks = 9;
  const Place from = follower.body.place();
  const double radius = 0.95 * follower.radius();
  Vec seen = follower.way.guide;
  std::optional<Vec> tip;
  for (int look = 0; look < kLooks; ++look) {
    const Vec at = look == 0 ? hidden : mix(seen, hidden, 0.5);
    const Hit hit = ground.sweep(from, at, radius);
    if (hit.share < 1) tip = mix(from.position, at, hit.share) - hit.normal * radius;
    if (!tip) break;
    (hit.share < 1 ? hidden : seen) = at;
  }
  return tip;
}

// Straight to the arc, round it, and straight on to `target`.
bool can_drive(const TurningCircle& arc, const Place& target, const Follower& follower, const Ground& ground) {
  constexpr double kChord = 25;      // degrees
  constexpr double kSharpest = 200;  // degrees
  Place at = follower.body.place();
  if (is_shorter(arc.centre - at.position, arc.radius - kCutIn * follower.radius())) return false;
  const Vec in = arc.heading_from(at.position);
  const double degrees = arc.degrees_from(in, arc.heading_to(target.position));
  if (degrees < 0 || degrees > kSharpest) return false;
  const int chords = 1 + static_cast<int>(degrees / kChord);
  for (int chord = 0; chord <= chords; ++chord) {
    const Vec next = arc.place_at(turned_by(in, direction_of(arc.side * degrees * chord / chords)));
    const Hit hit = ground.sweep(at, next, kArcWidth * follower.radius());
    if (hit.share < 1) return false;
    at = {next, hit.height};
  }
  return ground.is_clear(at, target, 0.95 * follower.radius());
}

// Each arc that it tries passes the tip at another point of the turn: late, to enter a narrow place, or early, to leave
// one. They are counted from the way out, so that they stay where they are as it comes nearer.
std::optional<TurningCircle> arc_round(Vec tip, double radius, const Place& target, const Follower& follower,
                                       const Ground& ground) {
  constexpr double kApart = 15;       // degrees
  constexpr double kPreferred = 0.3;  // of the turn, still to be made at the tip
  const Vec here = follower.body.position;
  const double side = sign_of(cross(follower.way.guide - here, target.position - here));
  const TurningCircle tightest{tip, kTipBerth * follower.radius(), side};
  const Vec out = tightest.heading_to(target.position);
  const double degrees = tightest.degrees_from(tightest.heading_from(here), out);
  const int first = static_cast<int>(kPreferred * degrees / kApart);
  for (int look = 0; look <= static_cast<int>(degrees / kApart); ++look) {
    const Vec at_the_tip = turned_by(out, direction_of(-side * kApart * (look <= first ? first - look : look)));
    const TurningCircle arc{tightest.place_at(at_the_tip) + left_of(at_the_tip) * (side * radius), radius, side};
    if (can_drive(arc, target, follower, ground)) return arc;
  }
  return std::nullopt;
}

}  // namespace

bool take_turning_line(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kSteeringLag = 0.12;  // s
  constexpr double kGrip = 0.6;          // of its cornering effort
  constexpr double kAmplePace = 1.73;    // of its pace: an arc that is good for more is a needless detour
  const double turn_radius = follower.values->motion_turn_radius;
  if (follower.values->sidesteps || turn_radius <= follower.radius() || follower.is_stuck()) return false;
  // A leader has to get past the player first.
  if (follower.leads() ? follower.escort->lead < follower.values->contact : follower.way.direct) return false;
  const Vec here = follower.body.position;
  const Place target = past_the_guide(kLookBeyond * turn_radius, follower, beat, ground);
  const std::optional<Vec> tip = tip_that_hides(target.position, follower, ground);
  if (!tip || is_longer(*tip - here, kNearCorner * turn_radius)) return false;
  const Caps caps = effort_of(*follower.values, follower.intent.effort, follower.mind.hurries()).caps;
  const double grip = kGrip * caps.cornering;
  const double pace = follower.mind.follows() ? follower.perception.speed : follower.intent.pace;
  for (const double radii : kArcRadii) {
    const double radius = radii * turn_radius;
    if (radii > kArcRadii.back() && grip * radius > squared(kAmplePace * pace)) continue;
    const std::optional<TurningCircle> arc = arc_round(*tip, radius, target, follower, ground);
    if (!arc) continue;
    const Vec soon = here + follower.body.velocity * kSteeringLag;
    const double to_arc = std::sqrt(std::max(0.0, squared(arc->centre - soon) - squared(radius)));
    // A point any nearer would lie inside its turning circle.
    lane.toward = here + arc->heading_from(soon) * std::max(2 * kArcRadii.back() * turn_radius, length(*tip - here));
    lane.arc_speed = std::sqrt(grip * radius + caps.decel * to_arc);
    return true;
  }
  return false;
}

bool is_on_its_turning_line(const Follower& follower, Vec wanted) {
  constexpr double kUnbent = 0.99;   // the cosine of 8 degrees
  constexpr double kKeepsUp = 0.87;  // of 30
  if (!follower.lane.has_turning_line()) return false;
  const Vec line = unit_or(follower.lane.toward - follower.body.position, kZero);
  return dot(line, unit_or(wanted, kZero)) > kUnbent && dot(line, direction_of(follower.body.facing)) > kKeepsUp;
}

}  // namespace kite::follow
