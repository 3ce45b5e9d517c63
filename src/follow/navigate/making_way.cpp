#include "follow/navigate/making_way.hpp"

#include <optional>

#include "follow/navigate/skirting.hpp"

namespace kite::follow {
namespace {

// With any less room, the two would herd each other to and fro before they got by.
bool can_pass(const Follower& one, const Follower& other, const Place& at, Vec along, const Ground& ground) {
  return ground.has_room_across(at, along, one.radius(), kSideBySide * (one.radius() + other.radius()));
}

// From just outside a narrow place, it lets one who is inside come out first.
bool lets_out(const Follower& outside, const Follower& inside, const Ground& ground) {
  const double room = outside.radius() + inside.radius();
  const Vec here = outside.body.position;
  const Vec behind = here - unit_or(outside.course.wanted_velocity, kZero) * room;
  return !ground.fits(inside.body.position, room) && ground.fits(behind, room) &&
         ground.is_clear(here, behind, 0.5 * outside.radius());
}

// Not if it fell behind by giving way, or the two would push each other to and fro.
bool comes_with_the_player(const Follower& follower, const Beat& beat) {
  return beat.player().moving || (follower.mind.hurries() && follower.mind.entered_at <= beat.player().stopped_at);
}

// Of two groups who meet head on, the one with the earliest seat goes first.
int first_seat_with(const Follower& follower, const Party& party) {
  const auto members = party.members();
  const auto first =
      std::ranges::find_if(members, [&](const Follower* other) { return follower.travels_with(*other); });
  return first == members.end() ? follower.seat.number : (*first)->seat.number;
}

// Two who meet head on at a corner would both hug it, and stand there. Nothing if there is no room to go round.
std::optional<Vec> round_the_outside(const Follower& follower, const Follower& other, const Ground& ground,
                                     Vec wanted) {
  const Vec here = follower.body.position;
  const Vec there = other.body.position;
  const double radius = follower.radius();
  const double passing = kElbowRoom * (radius + other.radius());
  const Vec way = unit_or(wanted, kZero);
  const Vec onward = unit_or(other.course.wanted_velocity, kZero);
  const bool meets_them =
      dot(way, onward) < 0 && is_shorter(there - here, 3 * passing) && std::abs(cross(way, there - here)) <= passing;
  if (!meets_them || !follower.values->sidesteps) return std::nullopt;
  const double own_side = sign_of(cross(onward, here - there));
  for (const double side : {own_side, -own_side}) {
    const Vec beside = there + left_of(onward) * (side * passing);
    if (!ground.is_clear(there, beside, radius) || !ground.is_clear(here, beside, radius) ||
        !ground.is_clear(beside, beside - onward * passing, radius))
      continue;
    const Vec past = unit_or(beside - here, way) * (3 * length(there - here));
    return unit_or(bent_round(past, there - here, 1.5 * passing, -side), way) *
           std::min(length(wanted), 1.3 * follower.values->order_walk_speed);
  }
  return std::nullopt;
}

// The first of the friends who come its way after the player, and will not make way for it.
const Follower* oncoming_friend(const Follower& sent, const Beat& beat, const Ground& ground, Vec wanted) {
  const Follower* nearest = nullptr;
  for (const Follower* other : beat.party.members()) {
    const Vec offset = other->body.position - sent.body.position;
    const bool comes = other->mind.follows() && other->lane.kind != KITE_WAY_FAN &&
                       sent.body.is_level_with(other->body.height) && dot(offset, wanted) > 0 &&
                       dot(offset, other->course.wanted_velocity) < 0;
    if (!comes || is_sent_past(sent, *other, beat, ground)) continue;
    if (nearest == nullptr || squared(offset) < squared(nearest->body.position - sent.body.position)) nearest = other;
  }
  return nearest;
}

}  // namespace

bool is_screened(const Follower& follower, const Follower& other, const Beat& beat) {
  return distance_to_segment(beat.live.position, follower.body.position, other.body.position) <
         follower.values->contact;
}

bool is_sent_past(const Follower& sent, const Follower& other, const Beat& beat, const Ground& ground) {
  if (sent.mind.follows() || sent.body.is_lent) return false;
  const bool are_both_sent = sent.is_on_its_errand() && other.is_on_its_errand() && !sent.travels_with(other);
  const bool stands = other.intent.aim == Aim::kStand;
  // One who stands stirs only once it has held the other up.
  const bool may_be = stands ? sent.is_on_its_errand() && sent.is_kept_back()
                             : are_both_sent || (other.mind.follows() && other.lane.kind != KITE_WAY_FAN);
  const Vec wanted = sent.course.wanted_velocity;
  if (!may_be || dot(wanted, other.body.position - sent.body.position) <= 0 ||
      dot(wanted, other.course.wanted_velocity) > 0)
    return false;
  if (stands) return true;
  if (are_both_sent) return first_seat_with(sent, beat.party) < first_seat_with(other, beat.party);
  if (sent.leads()) return sent.intent.aim == Aim::kLead && sent.escort->lead > 0;
  const bool is_let_out = lets_out(other, sent, ground);
  if (is_let_out != lets_out(sent, other, ground)) return is_let_out;
  // Its place may be in plain sight, at the end of a passage.
  const bool is_hemmed_in =
      sent.lane.is_in_file() ||
      (sent.is_on_its_errand() && !can_pass(sent, other, sent.body.place(), unit_or(wanted, kZero), ground));
  return is_hemmed_in && !comes_with_the_player(other, beat);
}

bool is_way_back_plugged(const Follower& follower, const Beat& beat, const Ground& ground) {
  if (follower.mind.state != KITE_STATE_WAIT || !ground.has_walls() || beat.player().moving) return false;
  const Vec here = follower.body.position;
  const Vec onward = unit_or(follower.way.guide - here, kZero);
  return std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
    const double bodies = follower.radius() + other->radius();
    const Vec there = other->body.position;
    return other->mind.follows() && follower.body.is_level_with(other->body.height) && dot(there - here, onward) > 0 &&
           distance_to_segment(there, here, follower.way.guide) < bodies &&
           !can_pass(follower, *other, other->body.place(), onward, ground);
  });
}

Vec making_way(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted) {
  const Tuning& values = *follower.values;
  if (const Follower* other = follower.is_on_its_errand() ? oncoming_friend(follower, beat, ground, wanted) : nullptr) {
    if (const std::optional<Vec> round = round_the_outside(follower, *other, ground, wanted)) return *round;
  }
  for (const Follower* sent : beat.party.members()) {
    if (!is_sent_past(*sent, follower, beat, ground) || !follower.body.is_level_with(sent->body.height)) continue;
    const Vec offset = follower.body.position - sent->body.position;
    const Vec onward = unit_or(sent->course.wanted_velocity, kZero);
    const double passing = kElbowRoom * (follower.radius() + sent->radius());
    if (is_longer(offset, values.file_spacing * static_cast<double>(beat.party.size + 1))) continue;
    // A corner looks like room, and so does either side of a thin door, so being held up is proof enough.
    const bool holds_it_up = sent->is_kept_back() && is_shorter(offset, 3 * passing);
    // It is the player who holds it up, and they may stand there for good.
    if (sent->is_kept_back() && is_screened(follower, *sent, beat)) continue;
    if (!holds_it_up && can_pass(*sent, follower, sent->body.place(), onward, ground)) continue;
    if (const std::optional<Vec> round = round_the_outside(follower, *sent, ground, wanted)) return *round;
    const double across = cross(onward, offset);
    const Vec aside = left_of(onward) * sign_of(across);
    const double lacking = 1.5 * passing - std::abs(across);
    if (lacking <= 0) return kZero;
    const bool has_room =
        ground.is_clear(follower.body.position, follower.body.position + aside * lacking, follower.radius());
    return (has_room ? unit_or(aside + onward, onward) : onward) * values.order_walk_speed;
  }
  return wanted;
}

}  // namespace kite::follow
