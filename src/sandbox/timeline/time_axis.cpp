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

void fit_to_new_loop(const Transport& transport, TimeWindow& window) {
  constexpr double kLongestLoop = 60;  // s
  const double length =
      transport.take().time_of(transport.range().last) - transport.take().time_of(transport.range().first);
  if (!transport.is_looping() || transport.paused || length > kLongestLoop) return;
  if (std::exchange(window.framed, transport.range()) != transport.range())
    window.seconds = std::max(2.0, 1.15 * length);
}

// Round numbers from 0 to `top`, as many as the height has room for.
std::vector<double> scale_of(double top, float height) {
  for (const int parts : {4, 2}) {
    if (height / static_cast<float>(parts) < px(17)) continue;
    std::vector<double> marks;
    for (int mark = 0; mark <= parts; ++mark) marks.push_back(top * mark / parts);
    return marks;
  }
  return {0, top};
}

// To the left of the current plot. ImPlot's own labels would make each plot start at another place.
void draw_scale(const std::vector<double>& marks) {
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * kSmallText);
  const ImVec2 corner = ImPlot::GetPlotPos();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRectFullScreen();
  list.AddLine(corner, corner + ImVec2(0, ImPlot::GetPlotSize().y), faded(colour::kMuted, 0.6F));
  for (const double mark : marks) {
    const std::string digits = fmt::format("{:g}", mark);
    const ImVec2 size = ImGui::CalcTextSize(digits.c_str());
    const float y = ImPlot::PlotToPixels(0, mark).y;
    const float top =
        std::max(corner.y - px(3), std::min(y - size.y / 2, corner.y + ImPlot::GetPlotSize().y - size.y + px(3)));
    list.AddLine({corner.x - px(3), y}, {corner.x, y}, faded(colour::kMuted, 0.6F));
    list.AddText({corner.x - size.x - px(5), top}, colour::kMuted, digits.c_str());
  }
  list.PopClipRect();
  ImGui::PopFont();
}

void scroll_to_playhead(const Transport& transport, TimeWindow& window) {
  const lab::Take& take = transport.take();
  const double width = window.seconds;
  const double now = transport.time();
  double earliest = now + (transport.paused ? 0 : 0.25 * width);  // in a replay, some of what is coming shows
  double latest = now + width;
  const double loop_start = take.time_of(transport.range().first);
  const double loop_end = take.time_of(transport.range().last);
  if (transport.is_looping() && !transport.paused && loop_end - loop_start <= width) {
    earliest = loop_end;
    latest = std::max(loop_end, loop_start + width);
  }
  if (transport.paused && std::abs(window.end - width / 2 - now) > 0.55 * width) window.end = now + width / 2;
  const double end = std::clamp(window.end, earliest, latest);
  window.end = std::max(take.start_time + width, std::min(end, take.time_of(take.last_tick())));
}

}  // namespace

void scrub(Transport& transport, TimeWindow& window, double from_time, double to_time) {
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  const std::size_t tick = transport.take().tick_at(pointed_time(from_time, to_time, ImGui::GetMousePos().x));
  if (ImGui::IsItemActivated()) window.loop_anchor = ImGui::GetIO().KeyShift ? std::optional(tick) : std::nullopt;
  transport.pause_at(tick);
  if (window.loop_anchor) transport.set_loop(*window.loop_anchor, tick);
}

TimeAxis::TimeAxis(Transport& transport, TimeWindow& window) : transport_(transport), window_(window) {
  fit_to_new_loop(transport, window);
  scroll_to_playhead(transport, window);
  start_ = window.end - window.seconds;
  end_ = window.end;
  ticks_ = {transport.take().tick_at(start_), transport.take().tick_at(end_)};
}

float TimeAxis::x_of(std::size_t tick) const { return ImPlot::PlotToPixels(transport_.take().time_of(tick), 0).x; }

bool TimeAxis::begin_plot(const char* id, float height, double top, bool with_times) const {
  ImGui::SetCursorPosX(px(kLegendWidth + 34));
  if (!ImPlot::BeginPlot(id, {-px(9), height}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs | ImPlotFlags_NoFrame))
    return false;
  ImPlot::SetupAxes(nullptr, nullptr, with_times ? 0 : ImPlotAxisFlags_NoTickLabels, ImPlotAxisFlags_NoTickLabels);
  ImPlot::SetupAxisFormat(ImAxis_X1, "%.10g s");
  const double span = top > 0 ? top : 1;
  const std::vector<double> marks = scale_of(span, height - (with_times ? ImGui::GetTextLineHeight() : 0));
  ImPlot::SetupAxisTicks(ImAxis_Y1, marks.data(), static_cast<int>(marks.size()));
  ImPlot::SetupAxesLimits(start_, end_, -0.04 * span, 1.04 * span, ImPlotCond_Always);
  ImPlot::SetupFinish();
  if (top > 0) draw_scale(marks);
  return true;
}

void TimeAxis::draw_cursors() const {
  const Transport& transport = transport_;
  ImDrawList& list = *ImPlot::GetPlotDrawList();
  const ImVec2 low = ImPlot::GetPlotPos() - ImVec2(0, px(2));
  const ImVec2 high = low + ImPlot::GetPlotSize() + ImVec2(0, px(4));
  const auto line = [&](std::size_t tick, ImU32 ink) {
    list.AddLine({x_of(tick), low.y}, {x_of(tick), high.y}, ink, px(1));
  };
  list.PushClipRect(low - ImVec2(px(1), 0), high + ImVec2(px(1), 0), true);
  if (transport.is_looping()) {
    const ImU32 veil = faded(colour::kBackdrop, 0.55F);
    list.AddRectFilled(low, {std::max(low.x, x_of(transport.range().first)), high.y}, veil);
    list.AddRectFilled({std::min(high.x, x_of(transport.range().last)), low.y}, high, veil);
    for (const std::size_t edge : {transport.range().first, transport.range().last}) line(edge, colour::kAccent);
  }
  for (const lab::Mark& mark : transport.take().marks) line(mark.tick, faded(colour::kWarning, 0.45F));
  if (transport.ruler) line(*transport.ruler, colour::kWalkable);
  line(transport.tick(), faded(colour::kText, 0.8F));
  list.PopClipRect();
}

void TimeAxis::handle_mouse() const {
  Transport& transport = transport_;
  const lab::Take& take = transport.take();
  scrub(transport_, window_, start_, end_);
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    const bool removes = ImGui::IsItemActivated() && transport.ruler;
    if (removes) transport.ruler.reset();
    if (!removes && (ImGui::IsItemActivated() || ImGui::IsMouseDragging(ImGuiMouseButton_Right)))
      transport.ruler = take.tick_at(pointed_time(start_, end_, ImGui::GetMousePos().x));
  }
  const float wheel = ImGui::GetIO().MouseWheel;
  if (!ImGui::IsItemHovered() || wheel == 0) return;
  const double widest = std::max(60.0, static_cast<double>(take.size()) / take.hz);
  const double width = std::clamp(window_.seconds * std::pow(0.8, wheel), 1.0, widest);
  window_.end = transport.time() + (end_ - transport.time()) * width / window_.seconds;
  window_.seconds = width;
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
