// What shows of orders, gaze and prediction from above.
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void draw_goal(const Canvas& canvas, Vec goal, ImU32 ink) {
  const ImVec2 foot = canvas.at(goal);
  const ImVec2 top = foot - ImVec2(0, px(20));
  canvas.list.AddCircle(foot, px(4), ink, 16, px(1.5F));
  canvas.list.AddLine(foot, top, ink, px(1.5F));
  canvas.list.AddTriangleFilled(top, top + ImVec2(px(12), px(4.5F)), top + ImVec2(0, px(9)), ink);
}

}  // namespace

void draw_order(const Canvas& canvas, const Scene& scene, const FollowerFrame& follower) {
  const kite_explanation& why = follower.why;
  if (why.order == KITE_ORDER_FOLLOW) return;
  const ImU32 ink = state_colour(why.order == KITE_ORDER_LEAD ? KITE_STATE_LEAD : KITE_STATE_WAIT);
  for (int bend = 1; bend < why.bend_count; ++bend)
    canvas.line(to_vec(why.bends[bend - 1]), to_vec(why.bends[bend]), faded(ink, 0.35F), 1.5F);
  draw_goal(canvas, to_place(why.goal).position, faded(ink, visibility(scene, why.goal.height)));
}

void draw_gaze(const Canvas& canvas, const FollowerFrame& follower, double radius, ImU32 ink) {
  constexpr double kHalfWidth = 11;  // degrees
  const auto edge = [&](double turn) {
    return canvas.at(follower.position() + direction(follower.gaze() + turn) * (radius + 0.9));
  };
  canvas.list.AddTriangleFilled(canvas.at(follower.position()), edge(kHalfWidth), edge(-kHalfWidth), ink);
}

void draw_prediction(const Canvas& canvas, const Scene& scene, const FollowerFrame& follower, Foresight& foresight) {
  int tenths = 0;
  for (const kite_prediction& then : foresight.at(scene.take, scene.moment.tick(), follower.follower)) {
    const Vec at = to_place(then.place).position;
    const bool is_marked = ++tenths % 5 == 0;
    canvas.list.AddCircleFilled(canvas.at(at), px(is_marked ? 3.5F : 2), colour::kWarning, 12);
    if (is_marked) canvas.line(at, at + direction(then.facing) * 0.4, colour::kWarning, 1.5F);
  }
}

}  // namespace kite::sandbox
