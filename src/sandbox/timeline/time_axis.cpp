#include "sandbox/timeline/time_axis.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <algorithm>

namespace kite::sandbox {
namespace {

double pointed_time(double from_time, double to_time, float x) {
  const double share = (x - ImGui::GetItemRectMin().x) / ImGui::GetItemRectSize().x;
  return from_time + (to_time - from_time) * std::clamp(share, 0.0, 1.0);
}

void scroll_to_playhead(Desk& desk) {
  const Session& session = desk.session;
  const lab::Take& take = session.original();
  const double width = desk.plot_seconds;
  const double now = session.time();
  double earliest = now + (session.paused ? 0 : 0.25 * width);  // in a replay, some of what is coming shows
  double latest = now + width;
  const double loop_start = take.time_of(session.range().first);
  const double loop_end = take.time_of(session.range().last);
  if (session.is_looping() && !session.paused && loop_end - loop_start <= width) {
    earliest = loop_end;
    latest = std::max(loop_end, loop_start + width);
  }
  if (session.paused && std::abs(desk.plot_end - width / 2 - now) > 0.55 * width) desk.plot_end = now + width / 2;
  const double end = std::clamp(desk.plot_end, earliest, latest);
  desk.plot_end = std::max(take.start_time + width, std::min(end, take.time_of(take.last_tick())));
}

}  // namespace

std::string clock_text(double seconds) {
  const long hundredths = std::lround(seconds * 100);
  const long minutes = hundredths / 6000;
  const std::string start =
      minutes < 60 ? std::to_string(minutes) : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
  return fmt::format("{}:{:02}.{:02}", start, hundredths / 100 % 60, hundredths % 100);
}

void scrub(Desk& desk, double from_time, double to_time) {
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  Session& session = desk.session;
  const std::size_t tick = session.original().tick_at(pointed_time(from_time, to_time, ImGui::GetMousePos().x));
  if (ImGui::IsItemActivated()) desk.loop_anchor = ImGui::GetIO().KeyShift ? std::optional(tick) : std::nullopt;
  session.pause_at(tick);
  if (desk.loop_anchor) session.set_loop(*desk.loop_anchor, tick);
}

TimeAxis::TimeAxis(Desk& desk) : desk_(desk) {
  scroll_to_playhead(desk);
  start_ = desk.plot_end - desk.plot_seconds;
  end_ = desk.plot_end;
  ticks_ = {desk.session.original().tick_at(start_), desk.session.original().tick_at(end_)};
  desk.session.look_at(ticks_);
}

float TimeAxis::x_of(std::size_t tick) const {
  return ImPlot::PlotToPixels(desk_.session.original().time_of(tick), 0).x;
}

bool TimeAxis::begin_plot(const char* id, float height, double top, bool with_times) const {
  ImGui::SameLine(px(kLegendWidth + 26));
  if (!ImPlot::BeginPlot(id, {-px(10), height}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs | ImPlotFlags_NoFrame))
    return false;
  ImPlot::SetupAxes(nullptr, nullptr, with_times ? 0 : ImPlotAxisFlags_NoTickLabels, ImPlotAxisFlags_NoTickLabels);
  ImPlot::SetupAxisFormat(ImAxis_X1, "%.10g s");
  const std::array ticks{0.0, top / 2, top};
  ImPlot::SetupAxisTicks(ImAxis_Y1, ticks.data(), ticks.size());
  ImPlot::SetupAxesLimits(start_, end_, -0.06 * top, 1.06 * top, ImPlotCond_Always);
  ImPlot::SetupFinish();
  return true;
}

void TimeAxis::draw_cursors() const {
  const Session& session = desk_.session;
  ImDrawList& list = *ImPlot::GetPlotDrawList();
  const ImVec2 low = ImPlot::GetPlotPos() - ImVec2(0, px(2));
  const ImVec2 high = low + ImPlot::GetPlotSize() + ImVec2(0, px(4));
  const auto line = [&](std::size_t tick, ImU32 ink) {
    list.AddLine({x_of(tick), low.y}, {x_of(tick), high.y}, ink, px(1));
  };
  list.PushClipRect(low - ImVec2(px(1), 0), high + ImVec2(px(1), 0), true);
  if (session.is_looping()) {
    const ImU32 veil = faded(colour::kBackdrop, 0.55F);
    list.AddRectFilled(low, {std::max(low.x, x_of(session.range().first)), high.y}, veil);
    list.AddRectFilled({std::min(high.x, x_of(session.range().last)), low.y}, high, veil);
    for (const std::size_t edge : {session.range().first, session.range().last}) line(edge, colour::kAccent);
  }
  for (const lab::Mark& mark : session.original().marks) line(mark.tick, faded(colour::kWarning, 0.45F));
  if (session.ruler) line(*session.ruler, colour::kWalkable);
  line(session.tick(), faded(colour::kText, 0.8F));
  list.PopClipRect();
}

void TimeAxis::handle_mouse() const {
  Session& session = desk_.session;
  const lab::Take& take = session.original();
  scrub(desk_, start_, end_);
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    const bool removes = ImGui::IsItemActivated() && session.ruler;
    if (removes) session.ruler.reset();
    if (!removes && (ImGui::IsItemActivated() || ImGui::IsMouseDragging(ImGuiMouseButton_Right)))
      session.ruler = take.tick_at(pointed_time(start_, end_, ImGui::GetMousePos().x));
  }
  const float wheel = ImGui::GetIO().MouseWheel;
  if (!ImGui::IsItemHovered() || wheel == 0) return;
  const double widest = std::max(60.0, static_cast<double>(take.size()) / take.hz);
  const double width = std::clamp(desk_.plot_seconds * std::pow(0.8, wheel), 1.0, widest);
  desk_.plot_end = session.time() + (end_ - session.time()) * width / desk_.plot_seconds;
  desk_.plot_seconds = width;
}

void TimeAxis::end_plot(const char* landmark) const {
  draw_cursors();
  const ImVec2 corner = ImPlot::GetPlotPos();
  const ImVec2 size = ImPlot::GetPlotSize();
  ImPlot::EndPlot();

  const ImVec2 next = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(corner);
  ImGui::PushID(landmark);
  ImGui::InvisibleButton("seek", {std::max(1.0F, size.x), std::max(1.0F, size.y)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  ImGui::PopID();
  mark_item(landmark);
  handle_mouse();
  ImGui::SetCursorScreenPos(next);
}

}  // namespace kite::sandbox
