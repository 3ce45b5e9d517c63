#include "lab/take/capture.hpp"

#include <algorithm>

#include "lab/limits.hpp"

namespace kite::lab {
namespace {

double usual_rate(const std::vector<Capture::Step>& steps) {
  std::vector<double> lengths;
  for (std::size_t index = 1; index < steps.size(); ++index) {
    const double length = steps[index].start - steps[index - 1].start;
    lengths.push_back(steps[index].follows_skipped ? length : steps[index - 1].dt);
  }
  const auto middle = lengths.begin() + std::ssize(lengths) / 2;
  std::ranges::nth_element(lengths, middle);
  return std::clamp(std::round(1 / std::max(*middle, row::kShortestStep)), kMinHz, kMaxHz);
}

// A step takes in those that were skipped before it, and sleep is filled with steps at the usual rate.
void close_gaps(Capture& capture) {
  std::vector<Capture::Step> steps;
  for (Capture::Step& next : capture.steps) {
    while (!steps.empty()) {
      Capture::Step& last = steps.back();
      const double end = last.start + last.dt;
      const double gap = next.start - end;
      if (gap < kSameTime) break;
      if (next.follows_skipped && next.dt > 0) {
        next.dt += gap;
        next.start = end;
        break;
      }
      Capture::Step asleep{end, gap < 1.5 / capture.hz ? gap : 1 / capture.hz, last.pose, next.bodies};
      asleep.pose.flags &= ~std::uint32_t{KITE_POSE_TELEPORTED};
      for (row::Body& body : asleep.bodies) {
        const row::Body* before = last.body_of(body.seat);
        if (before != nullptr &&
            (body.is(row::Body::kWarped) || body.is(row::Body::kLent) || body.slip_x != 0 || body.slip_y != 0))
          body = *before;
        body.slip_x = body.slip_y = body.slip_vx = body.slip_vy = body.slip_facing = 0;
      }
      steps.push_back(std::move(asleep));
    }
    steps.push_back(std::move(next));
  }
  capture.steps = std::move(steps);
}

Place place_of(const kite_player_pose& pose) { return {to_vec(pose.position), pose.height}; }

PlayerFrame player_at(const Capture& capture, std::size_t tick) {
  const double time = capture.time_of(tick);
  const std::size_t index = std::min(capture.step_at(time - 2 * kSameTime), capture.steps.size() - 2);
  const Capture::Step& step = capture.steps[index];
  const kite_player_pose& pose = step.pose;
  const Place from = index > 0 ? place_of(capture.steps[index - 1].pose) : to_place(capture.start.place);
  const double faced = index > 0 ? capture.steps[index - 1].pose.facing : capture.start.facing;
  const auto has = [&](std::uint32_t flag) { return (pose.flags & flag) != 0; };
  const bool jumps = has(KITE_POSE_TELEPORTED);
  const double share = jumps && tick > 0 ? 1 : std::clamp((time - step.start) / step.dt, 0.0, 1.0);

  PlayerFrame player;
  player.put_at(between(from, place_of(pose), share));
  player.facing = blend_degrees(faced, pose.facing, share);
  if (!jumps) player.velocity = (to_vec(pose.position) - from.position) / step.dt - to_vec(pose.ground.velocity);
  if (has(KITE_POSE_HAS_VELOCITY)) player.velocity = to_vec(pose.velocity);
  player.has_camera = has(KITE_POSE_HAS_CAMERA);
  player.camera_facing = pose.camera_facing;
  player.ground = pose.ground;
  for (std::size_t since = tick > 0 ? capture.step_at(capture.time_of(tick - 1)) : index + 1; since <= index; ++since) {
    const Capture::Step& passed = capture.steps[since];
    if (passed.start > capture.time_of(tick - 1) - kSameTime && (passed.pose.flags & KITE_POSE_TELEPORTED) != 0)
      player.teleported = true;
  }
  return player;
}

kite_person moved_on(kite_person person, double seconds) {
  person.place.x += person.velocity.x * seconds;
  person.place.y += person.velocity.y * seconds;
  return person;
}

void tell_people_apart(std::vector<Capture::Look>& looks) {
  constexpr double kFurthestMiss = 0.5;  // m
  constexpr double kStanding = 0.1;      // m/s
  int count = 0;
  std::vector<Capture::Passer> expected;
  double expected_at = 0;
  for (Capture::Look& look : looks) {
    for (Capture::Passer& passer : look.people) {
      const auto miss = [&](const Capture::Passer& other) {
        return gap_between(to_place(moved_on(other.person, look.time - expected_at).place),
                           to_place(passer.person.place));
      };
      const auto best = std::ranges::min_element(expected, {}, miss);
      const bool is_known = best != expected.end() && miss(*best) < kFurthestMiss;
      passer.who = is_known ? best->who : count++;
      const Vec velocity = to_vec(passer.person.velocity);
      passer.facing = is_known && glm::length(velocity) < kStanding ? best->facing : heading(velocity);
      if (is_known) expected.erase(best);
    }
    expected = look.people;
    expected_at = look.time;
  }
}

}  // namespace

const row::Body* Capture::Step::body_of(int seat) const {
  const auto found = std::ranges::find(bodies, seat, &row::Body::seat);
  return found != bodies.end() ? &*found : nullptr;
}

std::size_t Capture::step_at(double time) const {
  const auto after = std::ranges::upper_bound(steps, time + kSameTime, {}, &Step::start);
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - steps.begin(), 1) - 1);
}

std::vector<Capture::Passer> Capture::people_at(double time) const {
  constexpr double kLongestTrust = 1.1;  // s: the longest step, and a beat
  auto look = std::ranges::upper_bound(looks, time + kSameTime, {}, &Look::time);
  if (look != looks.begin()) --look;
  if (look == looks.end() || std::abs(time - look->time) > kLongestTrust) return {};
  std::vector<Passer> people = look->people;
  for (Passer& passer : people) passer.person = moved_on(passer.person, time - look->time);
  return people;
}

void complete(Capture& capture) {
  capture.steps.back().dt = 0;
  capture.hz = usual_rate(capture.steps);
  close_gaps(capture);
  for (std::size_t tick = 0; capture.time_of(tick) <= capture.steps.back().start + kSameTime; ++tick)
    capture.players.push_back(player_at(capture, tick));
  tell_people_apart(capture.looks);
}

}  // namespace kite::lab
