// Orders in the world: giving them by a right-click, and what shows of them.
#include <fmt/format.h>

#include "sandbox/ui/language.hpp"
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

// What it said lately, or null.
const char* last_words(const Session& session, int follower) {
  constexpr double kSpoken = 1.6;  // s
  const Take& take = session.take();
  const char* words = nullptr;
  for (const Event& event : take.events_in(take.tick_at(session.time() - kSpoken), session.tick() + 1)) {
    if (event.follower != follower) continue;
    if (event.type == KITE_EVENT_BECKON) words = "This way!";
    if (event.type == KITE_EVENT_ARRIVED) words = "Here we are.";
    if (event.type == KITE_EVENT_NO_ROUTE) words = "I can't get there.";
  }
  return words;
}

void bid_for_place(Desk& desk, const char* label, Bidding bidding) {
  for (const Place& floor : desk.bidden_floors) {
    const bool is_plain = desk.bidden_floors.size() == 1;
    if (menu_item(is_plain ? label : fmt::format("{}, at a height of {:.1f} m", label, floor.height)))
      desk.workspace.attempt([&] { desk.session.bid(bidding, floor); });
  }
}

}  // namespace

void draw_order(const Canvas& canvas, const Desk& desk, const FollowerFrame& follower) {
  const kite_explanation& why = follower.why;
  if (why.order == KITE_ORDER_FOLLOW) return;
  const ImU32 ink = state_colour(why.order == KITE_ORDER_LEAD ? KITE_STATE_LEAD : KITE_STATE_WAIT);
  for (int bend = 1; bend < why.bend_count; ++bend)
    canvas.line(to_vec(why.bends[bend - 1]), to_vec(why.bends[bend]), faded(ink, 0.35F), 1.5F);
  draw_goal(canvas, to_place(why.goal).position, faded(ink, visibility(desk, why.goal.height)));
}

void draw_gaze(const Canvas& canvas, const FollowerFrame& follower, double radius, ImU32 ink) {
  constexpr double kHalfWidth = 11;  // degrees
  const auto edge = [&](double turn) {
    return canvas.at(follower.position() + direction(follower.gaze() + turn) * (radius + 0.9));
  };
  canvas.list.AddTriangleFilled(canvas.at(follower.position()), edge(kHalfWidth), edge(-kHalfWidth), ink);
}

void draw_prediction(const Canvas& canvas, const Desk& desk, const FollowerFrame& follower) {
  int tenths = 0;
  for (const kite_prediction& then : desk.foresight.at(desk.session.take(), desk.session.tick(), follower.follower)) {
    const Vec at = to_place(then.place).position;
    const bool is_marked = ++tenths % 5 == 0;
    canvas.list.AddCircleFilled(canvas.at(at), px(is_marked ? 3.5F : 2), colour::kWarning, 12);
    if (is_marked) canvas.line(at, at + direction(then.facing) * 0.4, colour::kWarning, 1.5F);
  }
}

void draw_speech(const Canvas& canvas, const Desk& desk, const FollowerFrame& follower) {
  const char* words = last_words(desk.session, follower.follower);
  if (words == nullptr) return;
  const ImVec2 tip =
      canvas.at(follower.position()) - ImVec2(0, canvas.length(desk.body_radius(follower.follower)) + px(22));
  const ImVec2 half{tr_width(words) / 2 + px(7), px(11)};
  const ImVec2 centre = tip - ImVec2(0, half.y + px(6));
  canvas.list.AddRectFilled(centre - half, centre + half, colour::kText, px(8));
  canvas.list.AddTriangleFilled(tip, tip + ImVec2(px(-5), px(-7)), tip + ImVec2(px(5), px(-7)), colour::kText);
  draw_centred_text(canvas.list, centre, colour::kBackdrop, words);
}

void offer_orders(Desk& desk, const Canvas& canvas) {
  const ImGuiIO& io = ImGui::GetIO();
  Session& session = desk.session;
  // A right-drag pans.
  if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !desk.is_editing() &&
      io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < io.MouseDragThreshold * io.MouseDragThreshold) {
    const Vec point = canvas.ground_at(io.MousePos);
    if (const FollowerFrame* clicked = follower_at(desk, canvas, point)) session.stage.selected = clicked->follower;
    desk.bidden_floors = floors_at(point, session.navigator(), session.time());
    ImGui::OpenPopup("orders");
  }
  if (!ImGui::BeginPopup("orders")) return;
  bid_for_place(desk, "Lead me here", Bidding::kLead);
  bid_for_place(desk, "Go here and wait", Bidding::kGo);
  if (menu_item("Wait where you are", "H")) desk.workspace.attempt([&] { session.bid(Bidding::kWait); });
  if (menu_item("Follow me", "G")) desk.workspace.attempt([&] { session.bid(Bidding::kFollow); });
  ImGui::Separator();
  checkbox("Whole party", session.bids_all,
           "On: orders go to everyone, and the selected follower leads. Off: only to the selected follower.");
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
