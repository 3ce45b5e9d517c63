// A lane of states for each follower and each ghost, with the edits and marks.
#include <fmt/format.h>
#include <implot.h>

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
    list.AddRectFilled({left, top}, {right, bottom}, faded(state_colour(state), series.is_selected ? 1 : 0.55F));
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

std::string edit_text(const Workspace& workspace, const lab::Action& action) {
  const auto* set = std::get_if<lab::SetPreset>(&action);
  return set != nullptr ? fmt::format("Preset: {}", workspace.preset_name(set->preset)) : lab::action_text(action);
}

void draw_edits_and_marks(const Workspace& workspace, const TimeAxis& axis) {
  constexpr std::size_t kMostLetters = 100;
  const lab::Take& take = workspace.session.original();
  const lab::TickRange ticks = axis.ticks();
  std::string pointed;
  float last_x = -FLT_MAX;
  for (const lab::Command& command : take.commands_in(std::max<std::size_t>(ticks.first, 1), ticks.last + 2)) {
    const float x = axis.x_of(command.tick);
    if (std::holds_alternative<lab::ShowCaption>(command.action) || x < last_x + 1) continue;
    last_x = x;
    if (draw_flag(x, colour::kText)) pointed = edit_text(workspace, command.action);
  }
  for (const lab::Mark& mark : take.marks) {
    if (draw_flag(axis.x_of(mark.tick), colour::kWarning))
      pointed = mark.note.empty() ? "Mark" : typed_name(mark.note, kMostLetters);
  }
  if (!pointed.empty() && ImGui::IsWindowHovered()) ImGui::SetTooltip("%s", tr(pointed).c_str());
}

}  // namespace

void draw_lanes(Desk& desk, const TimeAxis& axis, const std::vector<Series>& series, float height) {
  const Session& session = desk.session;
  ImGui::AlignTextToFramePadding();
  if (session.ruler) {
    text(fmt::format("Differences over {:+.2f} s", session.time() - session.original().time_of(*session.ruler)),
         colour::kWalkable);
    tooltip("The playhead's values less those at the measuring cursor. Right-click a plot to remove it.");
  } else {
    text(series.size() > 1 ? "States" : "State");
    tooltip(
        "Drag to seek, Shift+drag to loop, right-drag to measure, and scroll to zoom. White triangles are edits, "
        "and yellow ones marks.");
  }
  if (!axis.begin_plot("##lanes", height, 1, false)) return;
  const ImVec2 corner = ImPlot::GetPlotPos();
  const float lane = ImPlot::GetPlotSize().y / static_cast<float>(std::max<std::size_t>(1, series.size()));
  float top = corner.y;
  for (const Series& one : series) {
    const float bottom = top + lane - (lane > px(5) ? 1.0F : 0.0F);
    ImPlot::PushPlotClipRect();
    draw_lane(one, top, bottom);
    ImPlot::PopPlotClipRect();
    if (one.rival_colour) {
      ImGui::GetWindowDrawList()->PushClipRectFullScreen();
      ImGui::GetWindowDrawList()->AddRectFilled({corner.x - px(14), top}, {corner.x - px(4), bottom},
                                                *one.rival_colour);
      ImGui::GetWindowDrawList()->PopClipRect();
    }
    top += lane;
  }
  ImPlot::PushPlotClipRect();
  draw_edits_and_marks(desk.workspace, axis);
  ImPlot::PopPlotClipRect();
  axis.end_plot("Lanes");
}

}  // namespace kite::sandbox
