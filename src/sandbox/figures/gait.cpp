// A foot lands whenever its phase passes a whole number, at a spot that the body's state at that moment decides, and
// stays there until it lifts. So following the last stride step by step finds every foot.
#include "sandbox/figures/gait.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "sandbox/figures/cadence.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kStepHz = 60;
constexpr double kLongestStance = 0.6;  // of a stride
constexpr double kStanceTravel = 0.92;  // leg lengths that the body moves over a planted foot, at most
constexpr double kLandingLead = 0.42;   // the share of that by which a foot lands ahead
constexpr double kLongestReach = 0.62;  // leg lengths from its place at rest at which a foot must lift

// All that is the same for every foot.
struct Instant {
  double time;
  BodyState body;
  Cadence::Beat beat;
  double stance;      // the share of a stride for which a foot is down
  double unit_speed;  // m/s; a speed over this is a Froude number, which holds for any size
  double climb;       // m/s
  Vec ahead;
};

// A walk in four beats, a trot on diagonal pairs, and a gallop.
double phase_offset(std::size_t foot, std::size_t feet, double froude) {
  if (feet == 2) return 0.5 * static_cast<double>(foot);
  constexpr std::array kWalk{0.0, 0.5, 0.75, 0.25};
  constexpr std::array kTrot{0.0, 0.5, 0.5, 0.0};
  constexpr std::array kGallop{0.0, 0.86, 0.52, 0.38};
  return std::lerp(std::lerp(kWalk.at(foot), kTrot.at(foot), glm::smoothstep(0.45, 0.8, froude)), kGallop.at(foot),
                   glm::smoothstep(1.25, 1.9, froude));
}

double running_at(const Instant& now) { return glm::smoothstep(0.6, 1.3, now.beat.usual_pace / now.unit_speed); }

class Leg {
 public:
  Leg(const Legs& legs, std::size_t number, const Footing& footing) : legs_(legs), number_(number), footing_(footing) {}

  // Starts with the foot down, under a body that has just appeared.
  void reset(const Instant& now) {
    stride_ = std::floor(phase_at(now));
    plant(now, footing_.grounded(under(now)));
  }

  void advance(const Instant& now) {
    if (phase_at(now) >= stride_ + 1) {
      plant(now, landing(now));
      stride_ = std::floor(phase_at(now));
    }
    if (lifted_at_) return;
    const double phase = phase_at(now) - stride_;

    const Vec3 stretch = (to_vec3(spot_at(now)) - to_vec3(under(now))) * Vec3(1, 1, 0.6);
    if (phase >= now.stance || glm::length(stretch) > kLongestReach * legs_.length) lifted_at_ = phase;
  }

  Foot foot(const Instant& now) const {
    const Place spot = spot_at(now);
    if (!lifted_at_) return {to_vec3(spot), facing_, 0, true};
    // It lands up to one step after the stride is over, and must be clear of the ground until then.
    const double swing = 1 + 1.3 * now.beat.rate / kStepHz - *lifted_at_;
    const double share = std::clamp((phase_at(now) - stride_ - *lifted_at_) / swing, 0.0, 1.0);
    const double eased = glm::smoothstep(0.0, 1.0, share);
    const Place target = landing(now);
    const double running = running_at(now);
    // A runner's heel kicks up early.
    const double arc = std::sin(std::numbers::pi * std::pow(share, std::lerp(0.85, 0.72, running)));
    const double size = std::sqrt(std::min(1.0, glm::distance(spot.position, target.position) / legs_.length));
    const double lift = arc * (size * legs_.length * std::lerp(0.1, 0.36, running) +
                               0.4 * std::min(std::abs(target.height - spot.height), 0.5 * legs_.length));
    return {to_vec3(between(spot, target, eased)) + Vec3(0, 0, lift), blend_degrees(facing_, now.body.facing, eased),
            lift, false};
  }

 private:
  double phase_at(const Instant& now) const {
    return now.beat.phase + phase_offset(number_, legs_.stance.size(), now.beat.lasting_pace / now.unit_speed);
  }
  Place under(const Instant& now) const {
    const Vec rest = legs_.stance[number_];
    return {now.body.place.position + now.ahead * rest.x + Vec(-now.ahead.y, now.ahead.x) * rest.y,
            now.body.place.height};
  }
  Place spot_at(const Instant& now) const { return footing_.carried(spot_, planted_time_, now.time); }

  // Where the foot would land if the body kept its velocity.
  Place landing(const Instant& now) const {
    const double seconds = (std::max(stride_ + 1 - phase_at(now), -0.1) + kLandingLead * now.stance) / now.beat.rate;
    const Place rest = under(now);
    return footing_.grounded({rest.position + now.body.velocity * seconds, rest.height + now.climb * seconds});
  }

  void plant(const Instant& now, const Place& spot) {
    spot_ = spot;
    facing_ = now.body.facing;
    planted_time_ = now.time;
    lifted_at_.reset();
  }

  const Legs& legs_;
  std::size_t number_;
  const Footing& footing_;
  double stride_ = 0;  // the whole part of the phase when it last landed
  Place spot_;
  double facing_ = 0;
  double planted_time_ = 0;
  std::optional<double> lifted_at_;  // the phase since it landed
};

Instant instant_at(double time, const BodyState& body, const Cadence& cadence, double leg_length) {
  const Cadence::Beat beat = cadence.at(time);
  const double pace = std::max({glm::length(body.velocity), beat.pace, 1e-6});
  return {time,
          body,
          beat,
          std::min(kLongestStance, kStanceTravel * leg_length * beat.rate / pace),
          std::sqrt(kGravity * leg_length),
          0,
          direction(body.facing)};
}

// The velocity now against its mean of late, which lags by half the span.
Vec recent_acceleration(const BodyTrack& track, double time, const BodyState& body) {
  constexpr int kSamples = 8;
  constexpr double kSpan = 0.3;  // s
  Vec change{};
  for (int sample = 1; sample <= kSamples; ++sample)
    change += body.velocity - track(time - kSpan * sample / kSamples).value_or(body).velocity;
  return change / (kSpan * (kSamples + 1) / 2);
}

}  // namespace

std::optional<Stride> stride_at(const BodyTrack& track, double time, const Legs& legs, const Footing& footing) {
  constexpr double kLeap = 1;  // m in one step, beyond its velocity, at which the body has been put somewhere else
  const std::optional<BodyState> body = track(time);
  if (!body) return std::nullopt;
  // Strides within which every foot has landed. Four may be changing their order.
  const double strides = legs.stance.size() == 2 ? 1.05 : 1.5;
  const double earliest = time - 1.5 * strides / stride_rate(0, legs.length);
  const Cadence cadence(track, legs.length, earliest, time);
  std::vector<Leg> stepping;
  stepping.reserve(legs.stance.size());
  for (std::size_t number = 0; number < legs.stance.size(); ++number) stepping.emplace_back(legs, number, footing);

  std::optional<Instant> last;
  const auto step_to = [&](double then, const BodyState& state, bool is_whole_step) {
    Instant now = instant_at(then, state, cadence, legs.length);
    const bool walked =
        last && gap_between(last->body.place, state.place) < kLeap + glm::length(state.velocity) / kStepHz;
    if (walked && is_whole_step)
      now.climb = std::clamp((state.place.height - last->body.place.height) * kStepHz, -3.0, 3.0);
    if (walked && !is_whole_step) now.climb = last->climb;
    for (Leg& leg : stepping) {
      if (!walked) leg.reset(now);
      if (is_whole_step) leg.advance(now);
    }
    last = now;
    return now;
  };
  for (long step = std::lround(std::max(earliest, cadence.time_before(strides)) * kStepHz) - 2;
       static_cast<double>(step) <= time * kStepHz + 1e-6; ++step) {
    const double then = static_cast<double>(step) / kStepHz;
    if (const std::optional<BodyState> state = track(then)) step_to(then, *state, true);
  }
  const Instant now = step_to(time, *body, false);

  Stride stride{*body, {}, glm::fract(now.beat.phase), running_at(now), recent_acceleration(track, time, *body)};
  for (const Leg& leg : stepping) stride.feet.push_back(leg.foot(now));
  return stride;
}

}  // namespace kite::sandbox
