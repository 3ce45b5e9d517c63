#include "follow/navigate/people.hpp"

namespace kite::follow {
namespace {

constexpr double kStandingForesight = 2;  // s: one who stands does not stir for what may never happen
constexpr double kSteadiness = 0.27;      // the weight of keeping to its last choice, against 1 for what it wants
constexpr double kUnease = 1;             // the weight of passing close,
constexpr double kDread = 7;              // of touching,
constexpr double kWariness = 10;          // and of passing through someone's wake
constexpr double kOwnParty = 4;           // times the risk: a stranger is only brushed, but its own party stops it dead
constexpr double kDodgingTime = 0.3;      // s that it needs to dodge someone who turns back
constexpr double kWake = 1.3;             // of their two radii
constexpr double kFastestClosing = 5;     // of the stroll speed: haste would otherwise outweigh any risk
constexpr double kSlightest = 0.06;       // of the stroll speed: a smaller change is not made
constexpr double kWallSight = 1;          // s

struct Pass {
  double time;
  Vec offset;
};

// Of two who keep their velocities.
Pass closest_pass(Vec offset, Vec velocity, double horizon) {
  const double time = std::clamp(-dot(offset, velocity) / std::max(squared(velocity), kTiny), 0.0, horizon);
  return {time, offset + velocity * time};
}

// Its last steps do not touch a friend who stands, though its present velocity would carry it on into them.
bool stops_clear_of(const Person& person, const Follower& follower) {
  constexpr double kLastSteps = 3;  // radii
  const Vec here = follower.body.position;
  return person.is_friend && follower.intent.aim == Aim::kArrive && follower.has_rest_spot() &&
         follower.values->stands(person.velocity) &&
         is_shorter(follower.spot.position - here, kLastSteps * follower.radius()) &&
         distance_to_segment(person.position, here, follower.spot.position) >
             kElbowRoom * (follower.radius() + person.radius);
}

// A body that cannot sidestep would make up for that with speed, which only takes it into the next person.
Limit without_bolting(const Mover& mover, const Person& person) {
  constexpr double kFastestDodge = 1.5;  // of their pace
  constexpr double kReachedIn = 0.2;     // s
  const Follower& follower = mover.follower;
  const double theirs = std::max(length(person.velocity), follower.values->settle_stroll_speed);
  const double fastest = std::max(length(follower.course.wanted_velocity), kFastestDodge * theirs);
  return {-unit_or(mover.velocity, kZero), std::min(0.0, length(mover.velocity) - fastest) / kReachedIn};
}

class Weaver {
 public:
  Weaver(const Mover& mover, const Beat& beat, Vec wanted)
      : mover_(mover), wanted_(wanted), last_(wanted + mover.follower.course.weave) {
    for (const Person& person : beat.people) {
      if (!stops_clear_of(person, mover.follower)) add(person, values_.people_berth);
    }
  }

  bool is_needed() const { return risk_of(wanted_) > 0 || last_ != wanted_; }

  // A way round a stranger must not lead into the player, a friend or a wall.
  void look_round(const Beat& beat, const Ground& ground) {
    const Follower& follower = mover_.follower;
    const double half = 0.5 * mover_.interval;
    // Each is as large as the room that its reflexes keep, which would overrule a closer plan.
    if (!follower.way.is_apart && values_.space > 0) {
      const double rest = wanted_ == kZero ? std::max(0.0, 0.8 * values_.distance_min - values_.space) : 0;
      add({beat.live.position, beat.live.velocity, values_.space - follower.radius(), false}, follower.radius() + rest,
          wanted_);
    }
    for (const Follower* other : beat.party.members()) {
      if (other == &follower || !follower.body.is_level_with(other->body.height)) continue;
      // A friend who darts across in front of someone will slow down again.
      const Vec velocity = other->body.velocity + other->body.acceleration * half - other->course.weave;
      const double bodies = follower.radius() + other->radius();
      add({other->body.position, velocity, kFriendMargin * bodies - follower.radius(), true},
          (kInItsWay - kFriendMargin) * bodies, wanted_);
    }
    const Vec ahead = unit_or(wanted_, follower.fan.heading);
    const double reach = kWallSight * fastest_;
    for (std::size_t spoke = 0; spoke < walls_.size() && ground.has_walls(); ++spoke) {
      const Vec turn = direction_of(360.0 * static_cast<double>(spoke) / static_cast<double>(walls_.size()));
      const Vec way = turned_by(ahead, turn);
      const Hit hit = ground.sweep(follower.body.place(), follower.body.position + way * reach, follower.radius());
      // Where its own way leads at a wall, it is steering for a corner, and knows best.
      const double allowed = std::max(-dot(way, hit.normal) * hit.share * fastest_, -dot(wanted_, hit.normal));
      if (hit.share < 1) walls_[wall_count_++] = {hit.normal, -allowed};
    }
  }

  // Rings round its present velocity find the best gap, and a pattern search finds the middle of it.
  Vec choose() {
    const double stroll = values_.settle_stroll_speed;
    for (const Vec velocity : {wanted_, last_, kZero}) consider(velocity);
    const Vec ahead = unit_or(wanted_, mover_.follower.fan.heading);
    for (int spoke = 0; spoke < 12; ++spoke) {
      const Vec turn = direction_of(30.0 * spoke);
      for (const double size : {0.3, 0.7, 1.3, 2.2})
        consider(mover_.velocity + turned_by(ahead, turn) * (size * stroll));
    }
    for (const double share : {0.2, 0.1, 0.05, 0.025, 0.0125}) {
      const double size = share * stroll;
      const Vec centre = best_;
      for (const Vec way : {ahead, -ahead, left_of(ahead), -left_of(ahead)}) consider(centre + way * size);
    }
    return is_shorter(best_ - wanted_, (wanted_ == kZero ? 3 : 0.3) * kSlightest * stroll) ? wanted_ : best_;
  }

 private:
  struct Other {
    Vec offset;
    Vec velocity;
    double touch;    // m between centres
    double comfort;  // likewise
    double wake;     // likewise, from where they would be had they turned about. 0 for those who cannot surprise it
    double weight;
    double urgency;  // of the meeting that its wanted velocity leads to, or 0
  };

  // Nothing is gained by opening a gap that is as small already, or that `accepted` would make as small.
  void add(const Person& person, double berth, std::optional<Vec> accepted = {}) {
    const Vec offset = mover_.position - person.position - person.velocity * (0.5 * mover_.interval);
    const double gap = length(accepted ? closest_pass(offset, *accepted - person.velocity, horizon_).offset : offset);
    const double touch = mover_.follower.radius() + person.radius;
    const double comfort = std::min(touch + berth, gap);
    const Vec closing = wanted_ - person.velocity;
    const Pass pass = closest_pass(offset, closing, kNever);
    const double until_close = std::max(0.0, pass.time - comfort / std::max(length(closing), kTiny));
    // A friend who stands will not be gone if it waits.
    const bool stands = person.is_friend && values_.stands(person.velocity);
    others_[count_++] = {offset,
                         person.velocity,
                         std::min(touch, gap),
                         comfort,
                         accepted || person.is_friend || person.velocity == kZero ? 0 : kWake * touch,
                         accepted ? kOwnParty : 1,
                         !accepted && is_shorter(pass.offset, stands ? comfort : touch) ? urgency_in(until_close) : 0};
  }

  double urgency_in(double seconds) const { return std::max(0.0, 1 - seconds / horizon_) / (0.5 + squared(seconds)); }

  // The body is taken to keep its velocity for half of the time that the change takes, and then to have made it.
  double risk_of(Vec velocity) const {
    const double lag = 0.7 * kBeat + 0.5 * length(velocity - mover_.velocity) / mover_.effort.caps.cornering;
    const double size = 1 / squared(mover_.follower.radius());
    double risk = 0;
    for (const Other& other : std::span(others_).first(count_)) {
      const Vec start = other.offset + (mover_.velocity - other.velocity) * lag;
      const Vec closing = velocity - other.velocity;
      // To put a meeting off is not to avoid it, or it would be driven along in front of someone.
      const Pass pass = closest_pass(start, closing, other.urgency > 0 ? kNever : horizon_);
      if (is_shorter(pass.offset, other.comfort)) {
        const double gap = length(pass.offset);
        const double depth =
            kUnease * squared(other.comfort - gap) + kDread * squared(std::max(0.0, other.touch - gap));
        risk += other.weight * size * depth * std::max(other.urgency, urgency_in(pass.time));
      }
      if (other.wake == 0) continue;
      const Vec if_turned = (velocity + other.velocity) * kDodgingTime;
      const Pass behind = closest_pass(start + if_turned, closing, horizon_);
      if (!is_shorter(behind.offset, other.wake)) continue;
      // Or to tread on someone's heels would cost nothing, so long as it kept creeping closer.
      const auto in_wake_at = [&](double time) {
        return squared(std::max(0.0, other.wake - length(start + if_turned + closing * time))) * urgency_in(time);
      };
      risk += size * kWariness * std::max(in_wake_at(kDodgingTime), in_wake_at(behind.time));
    }
    return risk * squared(values_.settle_stroll_speed);
  }

  // A detour costs for as long as it lasts. One that keeps pace in front of someone would never end.
  double delay_of(Vec velocity) const {
    constexpr double kImpatience = 0.8;   // the weight of lost pace, for each second
    constexpr double kLongestDetour = 4;  // s
    double longest = 0;
    for (const Other& other : std::span(others_).first(count_)) {
      if (other.urgency == 0 || other.wake == 0) continue;
      const Vec across = left_of(unit_or(wanted_ - other.velocity, kZero));
      const double rate = dot(velocity - other.velocity, across);
      const double left = other.touch - sign_of(rate) * dot(other.offset, across);
      longest = std::max(longest, std::min(left / std::max(std::abs(rate), kTiny), kLongestDetour));
    }
    return kImpatience * longest * squared(std::max(0.0, dot(wanted_ - velocity, unit_or(wanted_, kZero))));
  }

  void consider(Vec velocity) {
    constexpr double kWallWeight = 30;
    velocity = at_most(velocity, fastest_);
    double cost = squared(velocity - wanted_) + kSteadiness * squared(velocity - last_);
    for (const Limit& wall : std::span(walls_).first(wall_count_))
      cost += kWallWeight * squared(std::max(0.0, wall.least - dot(velocity, wall.normal)));
    if (cost >= least_cost_) return;
    cost += risk_of(velocity) + delay_of(velocity);
    if (cost >= least_cost_) return;
    least_cost_ = cost;
    best_ = velocity;
  }

  const Mover& mover_;
  const Tuning& values_ = *mover_.follower.values;
  Vec wanted_;
  Vec last_;
  double horizon_ = wanted_ == kZero ? kStandingForesight : kForesight;
  double fastest_ = std::min(0.99 * values_.motion_max_speed, length(wanted_) + 1.1 * values_.settle_stroll_speed);
  std::array<Other, Bystanders::kCapacity + KITE_MAX_FOLLOWERS> others_;
  std::size_t count_ = 0;
  std::array<Limit, 6> walls_;  // on the velocity
  std::size_t wall_count_ = 0;
  Vec best_ = wanted_;
  double least_cost_ = kNever;
};

}  // namespace

bool is_worth_watching(const Person& person, const Follower& follower) {
  const Vec closing = follower.body.velocity - person.velocity;
  const double comfort = follower.radius() + person.radius + follower.values->people_berth;
  return is_longer(closing, 0.1 * follower.values->settle_stroll_speed) &&
         is_shorter(closest_pass(follower.body.position - person.position, closing, kForesight).offset, 2 * comfort);
}

Woven weave(const Mover& mover, const Beat& beat, const Ground& ground, Vec wanted) {
  if (!Weaver(mover, beat, wanted).is_needed()) return {wanted, kZero};
  const Vec careful =
      at_most(wanted, length(beat.live.velocity) + kFastestClosing * mover.follower.values->settle_stroll_speed);
  Weaver weaver(mover, beat, careful);
  weaver.look_round(beat, ground);
  const Vec chosen = weaver.choose();
  return {chosen, chosen - careful};
}

void mind_people(Demands& demands, const Mover& mover, const Beat& beat, Vec planned) {
  constexpr double kLastMoment = 0.37;  // s
  constexpr double kLeastTime = 0.15;   // s; keeps the push finite
  constexpr int kMost = 4;
  const Follower& follower = mover.follower;
  int minded = 0;
  for (const Person& person : beat.people) {
    // Starting away from one who is not really coming would only wedge it against a wall.
    if (person.is_kept_back) continue;
    const Vec offset = mover.position - person.position - person.velocity * (0.5 * mover.interval);
    const Vec closing = mover.velocity - person.velocity;
    const Pass pass = closest_pass(offset, closing, kLastMoment);
    const double touch = follower.radius() + person.radius;
    const double time = std::max(pass.time, kLeastTime);
    const Vec miss = pass.offset + planned * (0.5 * squared(pass.time));
    if (!is_shorter(miss, touch) || minded++ >= kMost) continue;
    const Vec away = unit_or(miss, unit_or(left_of(closing), {1, 0}));
    if (minded == 1 && !follower.values->sidesteps && mover.velocity != kZero)
      demands.urgent.add(without_bolting(mover, person));
    demands.urgent.add({away, 2 * (touch - dot(pass.offset, away)) / squared(time)});
  }
}

}  // namespace kite::follow
