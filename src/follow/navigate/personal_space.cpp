#include "follow/navigate/personal_space.hpp"

#include "follow/navigate/backing_out.hpp"
#include "follow/navigate/precautions.hpp"
#include "follow/navigate/slide.hpp"
#include "follow/navigate/slipping.hpp"

namespace kite::follow {
namespace {

constexpr double kAlertHorizon = 0.9;    // s
constexpr double kDodgeHorizon = 0.8;    // s
constexpr double kLeastTime = 0.22;      // s; keeps the push finite as the closest moment arrives
constexpr double kEagerness = 3;         // 2 would only just clear; more dodges early, while there is time
constexpr double kMostForComfort = 0.7;  // of its cap, which leaves some for braking
constexpr double kReserve = 0.24;        // of its cap: until a dodge needs that much, it is left to the early limit

// In the player's radii.
constexpr double kMargin = 0.27;      // aimed for beyond personal space
constexpr double kAlertMargin = 0.6;  // courses that pass wider than this beyond it are left exactly alone

constexpr double kOddsMargin = 0.9;  // more, in passing a player who is on the move

constexpr double kPassingBerth = 0.15;   // s times the speed above a walk: a player may drift into a fast, close pass
constexpr double kWidestBerth = 0.3;     // s times the faster speed: all berths together
constexpr double kWalkingPace = 0.36;    // of the run speed
constexpr double kComingBack = 0.6;      // of the pace that a player has shed, with which they may come back
constexpr double kNoTimeToChoose = 0.4;  // s; with less, it takes the shorter way out

// The follower, relative to the player.
struct Encounter {
  Vec offset;
  Vec velocity;
  Manoeuvre theirs;

  Vec last_velocity() const { return velocity - theirs.change(); }
  double closest_time(double horizon) const {
    const Vec course = last_velocity();
    const Vec from = offset + theirs.change() * (0.5 * theirs.seconds);
    return squared(course) > kTiny ? std::clamp(-dot(from, course) / squared(course), 0.0, horizon) : 0.0;
  }
  Vec at(double time) const { return offset + velocity * time - theirs.drift(time); }
};

double berth_for(const Tuning& values, Vec own_velocity, Vec relative) {
  const double haste = std::min(squared(own_velocity), squared(relative));
  const double walk = kWalkingPace * values.fan_run_speed;
  const double berth = haste > squared(walk) ? kPassingBerth * (std::sqrt(haste) - walk) : 0;
  const Vec theirs = own_velocity - relative;
  const double astir = ramp(length(own_velocity), 0, values.settle_stroll_speed);
  const double for_a_runner = astir * room_for_a_runner(values, length(theirs));
  const double at_odds = is_at_odds(own_velocity, theirs, values) ? kOddsMargin * values.distance_player_radius : 0;
  return berth + std::max(for_a_runner, astir * at_odds);
}

bool is_hemmed_in(const Follower& follower) { return follower.lane.kind != KITE_WAY_FAN; }

// Which way to step, across their relative course. While there is time to choose, it passes behind someone who crosses
// its path, and otherwise keeps to its own side.
Vec way_aside(const Follower& follower, const Beat& beat, const Encounter& meeting, double time) {
  const Tuning& values = *follower.values;
  const Vec own_side = left_of(follower.fan.heading) * follower.fan.side;
  const Vec across = unit_or(left_of(meeting.last_velocity()), own_side);
  const Vec their_course = at_most(beat.live.velocity / values.settle_stroll_speed, 1);
  const double crossing = cross(unit_or(follower.body.velocity, kZero), their_course);
  const Vec preferred = (own_side - their_course * (2.7 * crossing * crossing)) * values.distance_player_radius;
  const Vec begun = follower.course.avoiding ? follower.body.acceleration * (0.25 * time * time) : kZero;
  return across * sign_of(dot(across, meeting.at(time) + begun +
                                          preferred * (2 * std::max(0.0, time - kNoTimeToChoose) + 0.03)));
}

// The least steady push that keeps `space` throughout. Far off that is a swerve, and close to, a retreat.
Limit least_push(const Encounter& meeting, Vec aside, double space) {
  constexpr std::size_t kMoments = 6;
  constexpr int kDirections = 5;
  constexpr double kSoonest = 0.15;  // s
  // A retreat puts the worst moment off, to twice as late at most.
  const double last = std::max(kLeastTime, 2 * meeting.closest_time(kAlertHorizon));
  std::array<Vec, kMoments> places{};
  std::array<double, kMoments> per_metre{};
  for (std::size_t moment = 0; moment < kMoments; ++moment) {
    const double time = mix(kSoonest, last, static_cast<double>(moment) / (kMoments - 1));
    places[moment] = meeting.at(time);
    per_metre[moment] = 2 / squared(time);
  }
  const auto is_wide = [&](Vec place) { return dot(place, aside) > 0 && is_longer(place, 1.3 * space); };
  if (std::ranges::all_of(places, is_wide)) return {aside, -kNever};
  const Vec retreat = unit_or(meeting.offset, aside);
  Limit least{aside, kNever};
  for (int direction = 0; direction < kDirections; ++direction) {
    const Vec push = unit_or(mix(aside, retreat, direction / (kDirections - 1.0)), aside);
    double need = -kNever;
    for (std::size_t moment = 0; moment < kMoments; ++moment) {
      const double chord = squared(space) - squared(cross(push, places[moment]));
      if (chord > 0) need = std::max(need, (std::sqrt(chord) - dot(push, places[moment])) * per_metre[moment]);
    }
    if (need < least.least) least = {push, need};
  }
  return least;
}

struct Dodge {
  Vec aside;
  Limit need;
};

// The push that makes up the metres `lacking` in a pass that is `time` s off. Short of a run it can be a lazy one.
Limit for_comfort(const Mover& mover, const Encounter& meeting, double time, Vec away, double lacking) {
  constexpr double kParting = 0.4;  // s
  const Tuning& values = *mover.follower.values;
  const Vec theirs = mover.velocity - meeting.last_velocity();
  const double calm = values.sidesteps ? ramp(length(theirs) / values.fan_run_speed, 0.9, 0.55) : 0;
  // What its course is about to open up takes no pushing, which would only carry it far wide.
  if (time < kParting) lacking -= calm * std::max(0.0, length(meeting.at(kParting)) - length(meeting.at(time)));
  // It lets someone cross by slowing down. To duck behind them would turn it away from where they are going.
  const Vec onward = unit_or(theirs, kZero);
  if (lacking > 0 && dot(away, onward) < 0) {
    const Vec back = unit_or(away - onward * dot(away, onward), away);
    if (dot(back, mover.velocity) < 0) away = unit_or(mix(away, back, calm * ramp(dot(back, away), 0.2, 0.5)), away);
  }
  return {away,
          std::min(kEagerness * lacking / squared(std::max(time, kLeastTime)), kMostForComfort * values.least_cap)};
}

void swerve(Demands& demands, const Mover& mover, const Encounter& meeting, const Dodge& dodge) {
  const auto& [aside, need] = dodge;
  const Tuning& values = *mover.follower.values;
  const double time = meeting.closest_time(kDodgeHorizon);
  const bool is_followed = mover.follower.mind.is_approached && !mover.follower.mind.follows();
  const double berth = is_followed ? 0 : berth_for(values, mover.velocity, meeting.last_velocity());
  const Vec miss = meeting.at(time);
  const double wanted =
      values.space + kMargin * values.distance_player_radius +
      berth * (is_at_odds(mover.velocity, mover.velocity - meeting.velocity, values) ? 1 : ramp(time, kLeastTime, 0.6));
  const double across = dot(miss, aside);
  const Vec passing = time > 0 ? miss + aside * (std::abs(across) - across) : miss;
  const double lacking = wanted - length(miss) + (time > 0 ? 2 * std::max(0.0, -across) : 0);
  const Vec away = unit_or(passing + aside * (time > 0 ? std::max(0.0, lacking) : 0.0), aside);
  // Someone who walks up to talk will probably stop.
  const bool waits =
      mover.follower.mind.is_approached && is_longer(meeting.offset, wanted + 3 * kBeat * length(meeting.velocity));
  if (!waits) demands.early.add(for_comfort(mover, meeting, time, away, lacking));

  if (need.least < -values.least_cap) return;
  // The push works in that direction only, so the rest of the acceleration must stay in a cone round it.
  const double least = std::min(3 * (need.least - kReserve * values.least_cap), 1.3 * need.least);
  demands.urgent.add({need.normal, least});
  for (const double side : {0.6, -0.6})
    demands.urgent.add({need.normal * 0.8 + left_of(need.normal) * side, 0.8 * least - 0.1 * values.least_cap});
}

// m that it can step that way, of the `most` that it would like to. One who has come to a stand shoves nobody.
double room_to_retreat(const Follower& follower, const Beat& beat, const Ground& ground, Vec way, double most) {
  const Vec from = follower.body.position;
  const Vec step = slide(ground, {from, kZero, follower.body.height}, way * most, follower.radius()).position - from;
  double room = 2 * dot(step, way);
  if (follower.intent.aim != Aim::kStand) return room;
  for (const Follower* other : beat.party.members()) {
    const Vec offset = other->body.position - from;
    if (other->intent.aim == Aim::kStand && dot(offset, step) > 0) room = std::min(room, follower.room_to(*other));
  }
  return room;
}

// With nowhere to step aside, it keeps its distance as it would from a friend.
void back_off(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground, const Encounter& meeting) {
  const bool is_moving = beat.player().moving;
  const Vec their_velocity = beat.live.velocity + meeting.theirs.change();
  const Tuning& values = *mover.follower.values;
  const Vec normal = unit_or(meeting.offset, -mover.follower.fan.heading);
  const double gap = length(meeting.offset);
  const double closing = -dot(meeting.last_velocity(), normal);
  const double coming = dot(their_velocity, normal);
  // A player who stands may turn and walk straight back, and one who moves off may stop dead.
  double wanted = values.space + kMargin * values.distance_player_radius + kBeat * std::max(0.0, -coming);
  // It makes do with what the walls leave, instead of leaning on them.
  if (!is_moving && gap < wanted && gap > values.contact)
    wanted = std::min(wanted, gap + room_to_retreat(mover.follower, beat, ground, normal, wanted - gap));
  const double clearance = gap - std::min(values.space, wanted);
  const Vec way = way_out_ahead(mover.follower, normal).value_or(normal);
  demands.early.add({way, least_retreat(gap - wanted, closing, early_manner(mover.effort))});
  const double turns_off = ramp(std::abs(cross(their_velocity, normal)), 0, 0.5 * values.settle_stroll_speed);
  const double coming_back =
      (is_moving ? kComingBack * (1 - turns_off) : 0) * std::max(0.0, closing - 2 * std::max(0.0, coming));
  demands.urgent.add({way, least_retreat(clearance, closing + coming_back, urgent_manner(values))});
}

// Whether a body fits beside the player where the two will meet.
bool has_room(const Follower& follower, const Ground& ground, const Encounter& meeting, Vec aside, double space) {
  const Vec from = follower.body.position;
  const double time = meeting.closest_time(kDodgeHorizon);
  const double lacking = space - dot(meeting.at(time), aside);
  const Vec to = from + follower.body.velocity * time + aside * std::max(0.0, lacking);
  return ground.is_clear(from, to, 0.95 * follower.radius());
}

// To the side that it prefers, unless a wall is there or the other is much easier.
std::optional<Dodge> find_dodge(const Follower& follower, const Ground& ground, const Encounter& meeting, Vec aside,
                                double space) {
  const double cap = follower.values->least_cap;
  const Limit need = least_push(meeting, aside, space);
  const bool fits = has_room(follower, ground, meeting, aside, space);
  if (!fits || need.least > 0.5 * cap) {
    const Limit other = least_push(meeting, -aside, space);
    if (other.least < (fits ? 0.7 * need.least : cap) && has_room(follower, ground, meeting, -aside, space))
      return Dodge{-aside, other};
  }
  return fits ? std::optional(Dodge{aside, need}) : std::nullopt;
}

// By stairs or a drop. To notice them only once they are on its floor would be too late.
bool is_coming_to_its_floor(const Follower& follower, const Player& player) {
  const double rise = player.trail.slope() * length(player.now.velocity) * kAlertHorizon;
  const double apart = follower.body.height - player.height;
  return rise * apart > 0 && std::abs(rise) > std::abs(apart) - kStorey;
}

}  // namespace

bool is_threatened(const Follower& follower, const Player& player, const Snapshot& live) {
  const Tuning& values = *follower.values;
  if (values.space == 0 || (follower.way.is_apart && !is_coming_to_its_floor(follower, player))) return false;
  // At a run, or among walls, there is no time to wait and see.
  const bool must_guess =
      is_hemmed_in(follower) || is_longer(follower.body.velocity, kWalkingPace * values.fan_run_speed);
  const Vec own = follower.body.velocity +
                  (must_guess && !follower.course.avoiding ? follower.body.acceleration * (2 * kBeat) : kZero);
  const Encounter meeting{follower.body.position - live.position, own - live.velocity,
                          must_guess ? player.manoeuvre : Manoeuvre{}};
  // Most are ruled out by a bound on how fast the gap's square can shrink.
  const double nearest =
      squared(meeting.offset) + 2 * kAlertHorizon * std::min(0.0, dot(meeting.offset, meeting.last_velocity()));
  const double fastest = std::max(squared(own), squared(live.velocity));
  if (nearest > 2 * (squared(values.space + 1.5 * values.distance_player_radius) + squared(kWidestBerth) * fastest))
    return false;
  const double alert =
      values.space + kAlertMargin * values.distance_player_radius + berth_for(values, own, meeting.velocity);
  if (nearest > squared(alert)) return false;
  return !is_longer(meeting.at(meeting.closest_time(kAlertHorizon)), alert);
}

bool is_a_mere_touch(const Follower& follower, const Beat& beat) {
  constexpr double kChargeTime = 0.45;  // s, for a player at half a run or more
  const Tuning& values = *follower.values;
  if (!follower.mind.is_idle()) return false;
  const double confirm = values.timing_move_confirm * (1 - values.style_response);
  if (beat.player().moving && beat.now - beat.player().moving_since >= confirm + beat.step) return false;
  const Vec offset = follower.body.position - beat.live.position;
  const Vec velocity = beat.live.velocity + beat.player().manoeuvre.acceleration * (0.4 * kBeat);
  const Vec charge = velocity * (kChargeTime * squared(ramp(length(velocity), 0, 0.5 * values.fan_run_speed)));
  // A friend may be pushing it their way.
  return distance_to_segment(offset, kZero, charge - follower.body.velocity * kAlertHorizon) >= 0.97 * values.space;
}

void mind_player(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground) {
  const Follower& follower = mover.follower;
  const Tuning& values = *follower.values;
  if (follower.spot.slips_out) return mind_slipping_past(demands, mover, beat, ground);
  if (follower.lane.brushes) return mind_brushing_past(demands, mover, beat, values.contact);
  if (is_a_mere_touch(follower, beat)) return;
  const Encounter meeting{mover.position - beat.live.position - beat.live.velocity * (0.5 * mover.interval),
                          mover.velocity - beat.live.velocity, beat.player().manoeuvre};
  const Vec theirs = beat.live.velocity + meeting.theirs.change();
  // A blend may widen personal space faster than the follower walks out of it.
  if (follower.blend.is_on && !beat.player().moving && dot(meeting.velocity, meeting.offset) >= 0) return;

  const bool is_approached = dot(theirs, meeting.offset) > 0.01 * values.settle_stroll_speed * values.space;
  demands.pressed = demands.pressed || is_approached || is_shorter(meeting.offset, values.space);
  // A player who stands is not at the head of the line of one who is sent somewhere.
  const bool goes_by = follower.is_on_its_errand() && !beat.player().moving;
  const bool in_line = (values.walks_trail || follower.lane.is_in_file()) && !goes_by;
  const bool both_stand = !beat.player().moving && follower.intent.aim == Aim::kStand &&
                          is_shorter(mover.velocity, 0.5 * values.settle_stroll_speed);
  if ((in_line && !is_approached) || both_stand) return back_off(demands, mover, beat, ground, meeting);

  const double space = values.space - (follower.mind.is_approached ? 0.15 * values.distance_player_radius : 0);
  const Vec preferred = way_aside(follower, beat, meeting, meeting.closest_time(kDodgeHorizon));
  if (const std::optional<Dodge> dodge = find_dodge(follower, ground, meeting, preferred, space))
    return swerve(demands, mover, meeting, *dodge);
  // Brushing past is better than being driven along, or run down.
  const Vec normal = unit_or(meeting.offset, preferred);
  const double closing = std::max(0.0, -dot(meeting.last_velocity(), normal));
  const bool cannot_back_off =
      follower.course.cornered || squared(closing) > 1.5 * values.least_cap * (length(meeting.offset) - values.contact);
  const std::optional<Dodge> brush = is_approached || cannot_back_off
                                         ? find_dodge(follower, ground, meeting, preferred, 1.03 * values.contact)
                                         : std::nullopt;
  if (brush) return swerve(demands, mover, meeting, *brush);
  back_off(demands, mover, beat, ground, meeting);
}

}  // namespace kite::follow
