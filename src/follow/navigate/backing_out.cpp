#include "follow/navigate/backing_out.hpp"

#include "follow/math/angles.hpp"
#include "follow/navigate/pace.hpp"

namespace kite::follow {
namespace {

constexpr double kLineOfSight = 0.1;  // of its radius

// What it takes to keep ahead of someone.
struct Drive {
  Vec away{};
  double speed = 0;  // m/s
};

// s, since it has to slow for a corner and the player does not. One that cannot sidestep has to stop there and turn.
double start_for_a_corner(const Follower& follower) { return follower.values->sidesteps ? 0.9 : 1.25; }

// s. Half as much will do while the passage runs straight on, beyond the last of the file.
double head_start(const Follower& follower, const Beat& beat, const Ground& ground, Vec theirs) {
  constexpr double kLookAhead = 3;  // s
  const Vec here = follower.body.position;
  const double file = follower.values->file_spacing * static_cast<double>(beat.party.size - 1);
  const Vec look = theirs * kLookAhead + unit_or(theirs, kZero) * file;
  return start_for_a_corner(follower) *
         mix(1, 0.5, ramp(ground.sweep(here, here + look, kLineOfSight * follower.radius()).share, 0.6, 1));
}

// Once on its way, it gives up a lead that it no longer needs by easing off, and does not pull up.
double pace_to_back_out(const Follower& follower, double pace, double ahead, double head_start) {
  constexpr double kHeeded = 0.4;  // of that lead
  const double spare = std::max(0.0, ahead - follower.values->space - head_start * pace);
  if (follower.course.backs_out) ahead -= (1 - kHeeded) * spare;
  return pace_to_keep_ahead(*follower.values, pace, ahead, head_start);
}

// The player is coming as soon as they make for the bend that it waits behind.
Drive by_the_player(const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kCreeping = 0.3;  // m/s
  const Vec here = follower.body.position;
  const Vec player = beat.live.position;
  const Vec bend = follower.way.direct ? here : follower.way.guide;
  const Vec theirs = beat.intended_velocity();
  if (dot(theirs, bend - player) <= 0) return {};
  const Vec line = unit_or(bend - player, kZero);
  const double pace = dot(theirs, line);
  if (pace <= kCreeping) return {};
  const double ahead = length(bend - player) + length(here - bend);
  const auto speed_for = [&](double seconds) { return pace_to_back_out(follower, pace, ahead, seconds); };
  const double thin = kLineOfSight * follower.radius();
  if (speed_for(start_for_a_corner(follower)) <= 0 || !ground.is_clear(player, bend, thin)) return {};
  // On an errand, the bend may lie beyond them.
  if (dot(line, here - player) < 0 && ground.is_clear(player, here, thin)) return {};
  const double speed =
      speed_for(follower.way.direct ? head_start(follower, beat, ground, theirs) : start_for_a_corner(follower));
  return {unit_or(here - bend, line), speed};
}

// Once round a corner ahead of them, it does not stop to see whether they will turn: a wall leaves them no choice.
Drive from_a_corner(const Follower& follower, const Beat& beat, const Ground& ground) {
  if (!follower.course.backs_out) return {};
  const Vec here = follower.body.position;
  const Vec player = beat.live.position;
  const Vec line = unit_or(beat.live.velocity, kZero);
  const double along = dot(here - player, line);
  const double contact = follower.values->contact;
  const bool is_passed = along < (std::abs(cross(line, here - player)) < contact ? 0 : -contact);
  if (is_passed) return {};
  const Vec corner = player + line * std::max(along, 0.0);
  const double thin = kLineOfSight * follower.radius();
  if (!ground.is_clear(player, corner, thin) || !ground.is_clear(corner, here, thin) ||
      ground.is_clear(corner, corner + line * (2 * contact), thin))
    return {};
  const double ahead = length(corner - player) + length(here - corner);
  return {unit_or(here - player, line),
          pace_to_back_out(follower, length(beat.live.velocity), ahead, start_for_a_corner(follower))};
}

Drive by_a_friend(const Follower& follower, const Follower& other, const Ground& ground) {
  constexpr double kHeadway = 0.2;   // s
  constexpr double kMadeUpIn = 1.2;  // s
  constexpr double kFastest = 1.1;   // of their pace
  const Vec offset = follower.body.position - other.body.position;
  const Vec theirs = other.course.wanted_velocity;
  if (dot(offset, theirs) <= 0) return {};
  const double pace = length(theirs);
  const double lacking = kPastAFriend * (follower.radius() + other.radius()) + kHeadway * pace - length(offset);
  const double speed = std::min(pace + lacking / kMadeUpIn, kFastest * pace);
  if (speed <= 0 || !ground.is_clear(other.body.place(), follower.body.place(), kLineOfSight * follower.radius()))
    return {};
  return {unit_or(theirs / pace + unit_or(offset, kZero) * 0.5, kZero), speed};
}

Drive by_its_friends(const Follower& follower, const Beat& beat, const Ground& ground) {
  Drive hardest;
  for (std::size_t rank = 0; rank < beat.party.size; ++rank) {
    const Follower& other = *beat.party.seats[beat.party.queue[rank]];
    if (&other == &follower) break;
    if (!other.course.backs_out) continue;
    const Drive drive = by_a_friend(follower, other, ground);
    if (drive.speed > hardest.speed) hardest = drive;
  }
  return hardest;
}

// The direction with the longest free run, which takes it round a bend and not into the corner of one.
Vec way_on(const Follower& follower, const Ground& ground, Vec away) {
  constexpr int kFeelers = 17;
  constexpr double kApart = 16.25;  // degrees
  constexpr double kSight = 8;      // radii
  const Place from = follower.body.place();
  const double radius = follower.radius();
  Vec best = away;
  double longest = 0;
  for (int feeler = 0; feeler < kFeelers && longest < 1; ++feeler) {
    const int steps = feeler % 2 == 0 ? feeler / 2 : -(feeler + 1) / 2;
    const Vec turn = direction_of(steps * kApart);
    const Vec way = turned_by(away, turn);
    const double free = ground.sweep(from, from.position + way * (kSight * radius), 0.97 * radius).share;
    if (free <= longest) continue;
    longest = free;
    best = way;
  }
  return best;
}

// Beside the line that the player is walking. Until it can see which that is, it expects them down the middle.
bool has_room_to_pass(const Follower& follower, const Beat& beat, const Ground& ground, Vec at, Vec along) {
  constexpr double kInLine = 0.7;    // the cosine of 45 degrees
  constexpr double kBrushing = 1.1;  // of the gap at which it touches the player
  const double contact = follower.values->contact;
  const Vec line = unit_or(beat.live.velocity, kZero);
  if (!follower.way.direct || dot(line, along) < kInLine)
    return ground.has_room_across(ground.place_at(at), along, follower.radius(), 2 * contact);
  const double needed = kBrushing * contact;
  const auto fits_on = [&](double side) {
    const double out = side * cross(line, at - beat.live.position);
    return ground.room_out(ground.place_at(at), left_of(line) * side, 0.97 * follower.radius(), out, needed) >= needed;
  };
  return fits_on(1) || fits_on(-1);
}

}  // namespace

std::optional<Vec> backing_out(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  if (!ground.has_walls() || !beat.player().moving || values.space == 0 || follower.way.is_apart ||
      follower.mind.is_leading() || follower.spot.slips_out)
    return std::nullopt;
  const Drive drive = std::max({by_the_player(follower, beat, ground), from_a_corner(follower, beat, ground),
                                by_its_friends(follower, beat, ground)},
                               [](const Drive& a, const Drive& b) { return a.speed < b.speed; });
  if (drive.speed <= 0) return std::nullopt;

  const Vec here = follower.body.position;
  const Vec onward = way_on(follower, ground, drive.away);
  // In a corner, the other leg of the corridor looks like room.
  if (has_room_to_pass(follower, beat, ground, here, drive.away) &&
      has_room_to_pass(follower, beat, ground, here + onward * (2 * follower.radius()), onward))
    return std::nullopt;
  return onward * drive.speed;
}

double pace_ahead_of_friends(const Follower& follower, const Beat& beat, const Ground& ground) {
  return by_its_friends(follower, beat, ground).speed;
}

std::optional<Vec> way_out_ahead(const Follower& follower, Vec away) {
  constexpr double kSharpestBend = -0.5;  // the cosine of 120 degrees
  if (!follower.course.backs_out) return std::nullopt;
  const Vec onward = unit_or(follower.course.wanted_velocity, kZero);
  return dot(onward, away) > kSharpestBend ? std::optional(unit_or(away + onward, away)) : std::nullopt;
}

}  // namespace kite::follow
