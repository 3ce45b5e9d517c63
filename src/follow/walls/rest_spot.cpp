// Where to stand: as near the fan's slot as is free, in sight of the player, and out of doorways.
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kRetryInterval = 0.25;  // s
constexpr double kWallRoom = 0.06;       // m
constexpr double kElbowRoom = 0.2;       // m between bodies
constexpr double kLane = 0.8;            // m to either side of where the player would walk next
constexpr double kNarrow = 1.7;          // m across
constexpr double kDoorstep = 0.6;        // m before and after a narrow place
constexpr std::size_t kDirections = 16;
constexpr std::size_t kRings = 8;

struct Candidate {
  Vec position;
  double cost;
};

bool is_narrow(const Ground& ground, Vec point, Vec across) {
  constexpr double kFeeler = 0.15;  // m; a ray would slip past the end of a thin wall
  const auto room = [&](Vec way) { return ground.sweep(point, point + way * (kNarrow - 2 * kFeeler), kFeeler).share; };
  return room(across) + room(-across) < 1;
}

// Whether a short walk through `point` passes from a narrow place into an open one. The depths of a corridor do not.
bool passes_a_mouth(const Ground& ground, Vec point, Vec along, double radius) {
  bool narrow = false;
  bool open = false;
  for (int step = -3; step <= 3; ++step) {
    const Vec probe = point + along * (step * kDoorstep / 3);
    if (!ground.is_clear(point, probe, radius)) continue;
    if (!is_narrow(ground, probe, left_of(along))) {
      open = true;
    } else if (ground.is_clear(probe - along * kDoorstep, probe + along * kDoorstep, radius)) {
      narrow = true;  // a room's corner is narrow too, but leads nowhere
    }
  }
  return narrow && open;
}

// In a doorway, on its step, or against its frame.
bool is_doorway(const Ground& ground, Vec point, double radius) {
  if (ground.fits(point, 0.6 * kNarrow + 0.1)) return false;
  for (const double aside : {0.0, -radius, radius}) {
    for (int turn = 0; turn < 8; ++turn) {
      const Vec along = direction_of(22.5 * turn);
      if (passes_a_mouth(ground, point + left_of(along) * aside, along, 0.5 * radius)) return true;
    }
  }
  return false;
}

double distance_to_segment(Vec point, Vec from, Vec to) {
  const Vec span = to - from;
  const double share = std::clamp(dot(point - from, span) / std::max(dot(span, span), kTiny), 0.0, 1.0);
  return length(from + span * share - point);
}

class SpotSearch {
 public:
  // A follower that appears does not have to walk there.
  SpotSearch(Follower& follower, const Tick& tick, bool walks)
      : follower_(follower), tick_(tick), walks_(walks), radius_(follower.values->distance_body_radius) {
    follower.spot.considered = {};
    follower.spot.verdicts = {};
  }

  bool try_spot(Vec spot, Vec seen_from, bool may_go_round = false) {
    if (!is_choosy_) spot = tick_.ground.nearest(spot, radius_ + 0.01, radius_).value_or(spot);
    const int verdict = judge(spot, seen_from, may_go_round);
    const std::size_t place = std::min<std::size_t>(tried_++, KITE_SHOWN_SPOTS - 1);
    follower_.spot.considered[place] = spot;
    follower_.spot.verdicts[place] = static_cast<std::uint8_t>(verdict);
    if (verdict == KITE_SPOT_CHOSEN) follower_.spot.choose(spot);
    return verdict == KITE_SPOT_CHOSEN;
  }

  // Rings round `centre`, the cheapest spot first.
  bool try_around(Vec centre, double first_ring, double ring_step, std::size_t rings, Vec ideal) {
    std::array<Candidate, kRings * kDirections> candidates{};
    const std::size_t count = rings * kDirections;
    const Vec facing = follower_.fan.heading;
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t ring = index / kDirections;
      const Vec turn = direction_of(360.0 * static_cast<double>(index % kDirections) / kDirections);
      const Vec spot =
          centre + (facing * turn.x + left_of(facing) * turn.y) * (first_ring + ring_step * static_cast<double>(ring));
      const double in_view = std::max(0.0, dot(unit_or(spot - tick_.player.now.position, kZero), facing));
      const bool in_the_way = in_view > 0 && std::abs(cross(facing, spot - tick_.player.now.position)) < kLane;
      const double crowding = std::max(0.0, follower_.values->distance_min - length(spot - tick_.player.now.position));
      const double walk = walks_ ? length(spot - follower_.body.position) : 0;
      candidates[index] = {
          spot, length(spot - ideal) + 0.6 * walk + 2 * crowding + (walks_ ? 2 : 6) * (in_view + (in_the_way ? 1 : 0))};
    }
    // A selection sort: few are ever needed, and ties go to the first on every platform.
    for (std::size_t next = 0; next < count; ++next) {
      const std::span rest = std::span(candidates).subspan(next, count - next);
      std::swap(rest.front(), *std::ranges::min_element(rest, {}, &Candidate::cost));
      if (try_spot(rest.front().position, centre)) return true;
    }
    return false;
  }

  // In a crowd, standing close to a friend is better than standing in a doorway.
  bool try_squeezing_in(Vec here) {
    elbow_room_ = 0.05;
    return try_around(here, 0.3, 0.12, kRings, here);
  }

  // From now on a doorway will do, and a spot that touches a wall is moved off it.
  void take_any_free_ground() { is_choosy_ = false; }

 private:
  int judge(Vec spot, Vec seen_from, bool may_go_round) const {
    const Ground& ground = tick_.ground;
    const Vec from = follower_.body.position;
    const Vec player = tick_.player.now.position;
    if (!ground.fits(spot, radius_ + (spot == from || !is_choosy_ ? -0.01 : kWallRoom)) ||
        !ground.is_clear(seen_from, spot, 0.9 * radius_))
      return KITE_SPOT_BLOCKED;
    const double gap = length(spot - player);
    const double space = follower_.values->distance_personal_space;
    if (!may_go_round && (gap < space + kElbowRoom || gap > follower_.max_gap() - kElbowRoom))
      return KITE_SPOT_OUT_OF_REACH;

    bool barred =
        !may_go_round && distance_to_segment(player, from, spot) < std::min(space + 0.1, length(from - player) - 0.01);
    for (const Follower* other : tick_.party) {
      if (other == &follower_) continue;
      const double bodies = radius_ + other->values->distance_body_radius;
      const Vec theirs = other->spot.chosen ? other->spot.position : other->body.position;
      const double elbow = spot == from ? 0 : elbow_room_;
      if ((other->spot.chosen || !may_go_round) && length(theirs - spot) < bodies + elbow) return KITE_SPOT_TAKEN;
      barred = barred || (!may_go_round && distance_to_segment(theirs, from, spot) < bodies - 0.05);
    }
    if (walks_ && (barred || !ground.is_clear(from, spot, 0.9 * radius_))) return KITE_SPOT_OUT_OF_REACH;
    return is_choosy_ && is_doorway(ground, spot, radius_) ? KITE_SPOT_DOORWAY : KITE_SPOT_CHOSEN;
  }

  Follower& follower_;
  const Tick& tick_;
  bool walks_;
  double radius_;
  double elbow_room_ = kElbowRoom;
  bool is_choosy_ = true;
  std::size_t tried_ = 0;
};

bool search_near_player(SpotSearch& search, const Follower& follower, double ring_step) {
  const Vec ideal = follower.fan.slot;
  const double nearest = std::max(follower.values->distance_personal_space + 0.3, 0.7 * follower.values->distance_min);
  return search.try_spot(ideal, follower.way.goal, true) ||
         search.try_around(follower.way.goal, nearest, ring_step, kRings, ideal);
}

}  // namespace

void choose_rest_spot(Follower& follower, const Tick& tick) {
  RestSpot& spot = follower.spot;
  const bool done_walking = follower.mind.phase == SettlePhase::kStand;
  if (!done_walking && !tick.waited(spot.tried_at, kRetryInterval)) return;
  spot.tried_at = tick.now;
  SpotSearch search(follower, tick, true);
  if (!search_near_player(search, follower, 0.5 * follower.file_spacing())) {
    // With no room by the player it walks on in file, and rests where the file ends.
    if (!done_walking) return;
    const Vec here = follower.body.position;
    if (!search.try_spot(here, here) && !search.try_around(here, 0.4, 0.4, 4, here) &&
        !(is_doorway(tick.ground, here, follower.values->distance_body_radius) && search.try_squeezing_in(here)))
      spot.choose(here);
  }
  if (follower.mind.phase >= SettlePhase::kStroll) follower.mind.begin(SettlePhase::kStroll, tick.now);
}

void move_rest_spot(Follower& follower, const Tick& tick) {
  SpotSearch(follower, tick, true).try_spot(follower.fan.slot, follower.way.goal, true);
}

void put_on_free_ground(Follower& follower, const Tick& tick) {
  const Vec player = tick.player.now.position;
  const double radius = follower.values->distance_body_radius;
  forget_way(follower, tick.ground.nearest(player, radius + 0.01, 100).value_or(player));
  follower.way.queue_place = follower.seat;
  follower.spot = {};

  SpotSearch search(follower, tick, false);
  bool found = search_near_player(search, follower, follower.file_spacing());
  // In a winding passage, the party lines up one behind another.
  for (std::size_t index = 0; index < tick.party.size() && !found; ++index) {
    const Follower& other = *tick.party[index];
    const bool placed =
        &other != &follower && other.spot.chosen && length(other.spot.position - player) < other.max_gap();
    if (placed) found = search.try_around(other.spot.position, 2 * radius + kElbowRoom + 0.01, 0.4, 4, player);
  }
  if (!found) {
    search.take_any_free_ground();
    found = search_near_player(search, follower, follower.file_spacing());
  }
  if (!found) follower.spot.choose(follower.way.goal);
  follower.body.position = follower.fan.slot = follower.spot.position;
}

}  // namespace kite::follow
