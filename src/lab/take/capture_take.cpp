#include "lab/take/capture_take.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

std::optional<Action> action_of(const Capture::Call& call) {
  if (call.preset && call.kind == row::Call::kPreset) return SetPreset{call.seat, *call.preset, call.seconds};
  if (call.preset) return AddFollower{call.seat, *call.preset};
  if (call.kind == row::Call::kLeave) return RemoveFollower{call.seat};
  if (call.kind != row::Call::kOrder) return std::nullopt;
  const auto destination = [](const kite_place& place) { return Destination{{place.x, place.y}, place.height, true}; };
  GiveOrder order{call.seat, call.order.kind};
  if ((call.order.flags & KITE_ORDER_HAS_PLACE) != 0) order.to = destination(call.order.place);
  if ((call.order.flags & KITE_ORDER_HAS_FACING) != 0) order.facing = call.order.facing;
  std::ranges::transform(call.via, std::back_inserter(order.via), destination);
  return order;
}

// Explanations were kept a few times a second, and at every change of state or side. What glides is filled in.
kite_explanation why_at(const std::vector<row::Why>& kept, double time) {
  if (kept.empty()) return {};
  const auto next = std::ranges::upper_bound(kept, time + kSameTime, {}, &row::Why::time);
  if (next == kept.begin()) return next->why;
  const row::Why& last = *(next - 1);
  kite_explanation why = last.why;
  if (next == kept.end() || why.state == KITE_STATE_IDLE) return why;
  const kite_explanation& then = next->why;
  const double share = std::clamp((time - last.time) / (next->time - last.time), 0.0, 1.0);
  const auto glide = [&](kite_vec2& point, kite_vec2 to) { point = to_c(glm::mix(to_vec(point), to_vec(to), share)); };
  const bool keeps_side = why.side == then.side;
  glide(why.slot, keeps_side ? then.slot : then.other_slot);
  glide(why.other_slot, keeps_side ? then.other_slot : then.slot);
  for (const auto point : {&kite_explanation::fan_origin, &kite_explanation::seen_position,
                           &kite_explanation::seen_velocity, &kite_explanation::wanted_velocity})
    glide(why.*point, then.*point);
  for (const auto number :
       {&kite_explanation::urgency, &kite_explanation::slot_angle, &kite_explanation::slot_distance})
    why.*number = std::lerp(why.*number, then.*number, share);
  for (const auto angle : {&kite_explanation::fan_heading, &kite_explanation::seen_facing})
    why.*angle = blend_degrees(why.*angle, then.*angle, share);
  return why;
}

std::optional<FollowerFrame> follower_at(const Capture& capture, int seat, double time) {
  const std::size_t index = capture.step_at(time);
  const Capture::Step& step = capture.steps[index];
  const row::Body* from = step.body_of(seat);
  const row::Body* to = index + 1 < capture.steps.size() ? capture.steps[index + 1].body_of(seat) : nullptr;
  if (from == nullptr && index > 0) from = capture.steps[index - 1].body_of(seat);  // it is about to leave
  if (from == nullptr) return std::nullopt;
  if (to == nullptr || time - step.start < kSameTime) to = from;
  if (to->is(row::Body::kWarped)) from = to;
  const double share = from == to ? 0 : (time - step.start) / step.dt;
  const Place place = between({{from->x, from->y}, from->height}, {{to->x, to->y}, to->height}, share);
  const double facing = blend_degrees(from->facing, to->facing, share);
  const Vec velocity = glm::mix(Vec(from->vx, from->vy), Vec(to->vx, to->vy), share);
  FollowerFrame follower{seat,
                         to->gait,
                         {sizeof(kite_body), to_c(place.position), to_c(velocity), facing, place.height},
                         why_at(capture.whys.at(static_cast<std::size_t>(seat)), time),
                         to->is(row::Body::kLent),
                         wrap_degrees(blend_degrees(from->gaze, to->gaze, share) - facing)};
  follower.why.avoiding = to->is(row::Body::kAvoiding) ? 1 : 0;
  return follower;
}

}  // namespace

Take take_of(const std::shared_ptr<const Capture>& capture, const std::shared_ptr<const Level>& level) {
  Take take;
  take.capture = capture;
  take.made_by = capture->made_by;
  take.hz = capture->hz;
  take.start_time = capture->start.time;
  if (level) take.commands.emplace_back(0, SetLevel{level});
  Setup setup;
  auto call = capture->calls.begin();
  auto event = capture->events.begin();
  for (std::size_t tick = 0; tick < capture->players.size(); ++tick) {
    const double time = take.time_of(tick);
    // A call belongs to the tick that plays the step after it.
    for (; call != capture->calls.end() && (call->kind == row::Call::kMember || call->time < time - kSameTime);
         ++call) {
      const std::optional<Action> action = action_of(*call);
      if (!action) continue;
      setup.apply(*action);
      take.commands.emplace_back(tick, *action);
    }
    for (; event != capture->events.end() && event->time <= time + kSameTime; ++event) {
      const kite_event& what = event->event;
      if (setup.presets.contains(event->seat))
        take.events.push_back({tick, event->seat, what.type, what.from, what.to, what.reason});
    }
    Frame frame{capture->players[tick], {}};
    for (const auto& member : setup.presets) {
      if (const std::optional<FollowerFrame> follower = follower_at(*capture, member.first, time))
        frame.followers.push_back(*follower);
    }
    take.append(std::move(frame));
  }
  return take;
}

}  // namespace kite::lab
