// A lane of states for each follower and each ghost, with the edits and marks.
#include <implot.h>

#include "sandbox/language/language.hpp"
#include "sandbox/timeline/rows.hpp"

namespace kite::sandbox {
namespace {

void draw_lane(const Series& series, float top, float bottom) {
  ImDrawList& list = *ImPlot::GetPlotDrawList();
  const std::vector<lab::PlotSample>& samples = series.samples;
  for (std::size_t from = 0, to = 0; from + 1 < samples.size(); from = to) {
    const kite_state state = samples[from].state;
    while (to + 1 < samples.size() && samples[to].state == state) ++to;
    if (state < 0) continue;
    const float left = std::max(ImPlot::GetPlotPos().x, ImPlot::PlotToPixels(samples[from].time, 0).x);
    const float right = ImPlot::PlotToPixels(samples[to].time, 0).x;
    list.AddRectFilled({left, top}, {right, bottom}, faded(state_colour(state), series.is_selected ? 1 : 0.7F));
    const ImVec2 label = ImGui::CalcTextSize(tr(kite_state_name(state)).c_str());
    if (label.x + px(2) < right - left && label.y * 0.7F < bottom - top)
      draw_centred_text(list, {(left + right) / 2, (top + bottom) / 2}, colour::kBackdrop, kite_state_name(state));
  }
}

// Gives whether the mouse is on it.
bool draw_flag(float x, ImU32 ink) {
  const ImVec2 left{x - px(4), ImPlot::GetPlotPos().y};
  const ImVec2 right = left + ImVec2(px(8), 0);
  ImPlot::GetPlotDrawList()->AddTriangleFilled(left, right, {x, left.y + px(7)}, ink);
  return ImGui::IsMouseHoveringRect(left, right + ImVec2(0, px(14)));
}

std::string edit_text(const Shelf& shelf, const lab::Action& action) {
  const auto* set = std::get_if<lab::SetPreset>(&action);
  return set != nullptr ? tr("Preset: {}", shelf.preset_name(set->preset)) : lab::action_text(action);
}

void draw_edits_and_marks(const lab::Take& take, const Shelf& shelf, const TimeAxis& axis) {
  constexpr std::size_t kMostLetters = 100;
  const lab::TickRange ticks = axis.ticks();
  std::string pointed;
  float last_x = -FLT_MAX;
  for (const lab::Command& command : take.commands_in(std::max<std::size_t>(ticks.first, 1), ticks.last + 2)) {
    const float x = axis.x_of(command.tick);
    if (std::holds_alternative<lab::ShowCaption>(command.action) || x < last_x + 1) continue;
    last_x = x;
    if (draw_flag(x, colour::kText)) pointed = edit_text(shelf, command.action);
  }
  for (const lab::Mark& mark : take.marks) {
    if (draw_flag(axis.x_of(mark.tick), colour::kWarning))
      pointed = mark.note.empty() ? tr("Mark") : typed_name(mark.note, kMostLetters);
  }
  if (!pointed.empty() && ImGui::IsWindowHovered()) ImGui::SetTooltip("%s", pointed.c_str());
}

// Lanes too thin for their names keep their colours, and the selected one's name stands for all.
void draw_name(const Series& series, float left, float top, float bottom, bool is_thin) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float right = ImPlot::GetPlotPos().x;
  list.PushClipRect({left, top - px(8)}, {right, bottom + px(8)}, false);
  list.AddRectFilled({right - px(12), top}, {right - px(4), bottom}, series.colour);
  const std::string& name = series.name;
  const ImVec2 size = ImGui::CalcTextSize(name.c_str());
  if (!is_thin || series.is_selected)
    list.AddText({std::max(left, right - px(17) - size.x), (top + bottom - size.y) / 2}, series.colour, name.c_str());
  list.PopClipRect();
}

}  // namespace

void draw_lanes(const PlotRow& row, const Shelf& shelf) {
  const float left = ImGui::GetCursorScreenPos().x;
  const float start = ImGui::GetCursorPosY();
  ImGui::Dummy({px(kLegendWidth), row.height});
  tooltip(
      "Each follower's states. Drag to seek, Shift+drag to loop, right-drag to measure, and scroll to zoom. White "
      "triangles are edits, and yellow ones marks.");
  ImGui::SetCursorPosY(start);
  if (!row.axis.begin_plot("##lanes", row.height, 0, false)) return;
  const float lane = ImPlot::GetPlotSize().y / static_cast<float>(std::max<std::size_t>(1, row.series.size()));
  float top = ImPlot::GetPlotPos().y;
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * kSmallText);
  for (const Series& one : row.series) {
    const float bottom = top + lane - (lane > px(5) ? 1.0F : 0.0F);
    ImPlot::PushPlotClipRect();
    draw_lane(one, top, bottom);
    ImPlot::PopPlotClipRect();
    draw_name(one, left, top, bottom, lane < px(10));
    top += lane;
  }
  ImGui::PopFont();
  ImPlot::PushPlotClipRect();
  draw_edits_and_marks(row.moment.original(), shelf, row.axis);
  ImPlot::PopPlotClipRect();
  row.axis.end_plot("Lanes");
}

}  // namespace kite::sandbox
