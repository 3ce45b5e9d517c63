// The state lanes and the four plots, on one time axis.
#include <fmt/format.h>
#include <implot.h>

#include <algorithm>

#include "sandbox/panels/panels.hpp"
#include "sandbox/panels/plot_data.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

struct Curve {
  const char* label;
  double PlotSample::* value;
  ImU32 colour;
  float weight;
};

struct Plot {
  const char* title;
  const char* help;
  double step;  // the axis ends on a multiple of this
  int decimals;
  std::vector<Curve> curves;  // the first is the follower's own
};

const std::array<Plot, 4>& plots() {
  static const std::array<Plot, 4> all{
      Plot{"Distance (m)",
           "The gap between centres, against Min and Max.",
           2,
           1,
           {{"gap", &PlotSample::distance, colour::kFollower, 2},
            {"Min", &PlotSample::min, state_colour(KITE_STATE_SETTLE), 1},
            {"Max", &PlotSample::max, state_colour(KITE_STATE_CATCH_UP), 1}}},
      Plot{"Speed (m/s)",
           "The follower's curve repeats the player's, τ later.",
           2,
           1,
           {{"follower", &PlotSample::speed, colour::kFollower, 2},
            {"player", &PlotSample::player_speed, colour::kPlayer, 1}}},
      Plot{
          "Angle (°)",
          "From the rear axis: 0 is behind the player, 90 abreast. The ideal is the slot's.",
          90,
          0,
          {{"actual", &PlotSample::angle, colour::kFollower, 2}, {"ideal", &PlotSample::slot_angle, colour::kSlot, 1}}},
      Plot{"Acceleration (m/s²)",
           "Speeding up, braking and cornering together. A flat top means that a cap is reached.",
           10,
           1,
           {{"follower", &PlotSample::acceleration, colour::kFollower, 2}}}};
  return all;
}

constexpr float kLegendWidth = 172;

void draw_curve(const Curve& curve, const std::vector<PlotSample>& samples) {
  ImPlot::SetNextLineStyle(ImGui::ColorConvertU32ToFloat4(curve.colour), px(curve.weight * 0.9F));
  ImPlot::PlotLine(curve.label, &samples[0].time, &(samples[0].*curve.value), static_cast<int>(samples.size()), 0, 0,
                   sizeof(PlotSample));
}

class Timeline {
 public:
  explicit Timeline(Desk& desk) : desk_(desk), take_(desk.session.take()) {
    keep_playhead_in_view();
    start_ = desk.plot_end - desk.plot_seconds;
    first_ = take_.tick_at(start_);
    last_ = take_.tick_at(desk.plot_end);
    follower_ = desk.selected_follower() != nullptr ? desk.selected_follower()->follower : 0;
    samples_ = plot_samples(take_, first_, last_, follower_, 1500);
    for (const lab::FollowerFrame& other : desk.frame.followers) {
      if (other.follower != follower_) others_.push_back(plot_samples(take_, first_, last_, other.follower, 400));
    }
  }

  void draw_lanes(float height) {
    ImGui::AlignTextToFramePadding();
    text(desk_.frame.followers.size() > 1 ? "States" : "State");
    tooltip("Click or drag to seek, and scroll to zoom. Triangles mark edits.");
    if (!begin_plot("##lanes", height, 1, false)) return;
    ImPlot::PushPlotClipRect();
    const float lane =
        ImPlot::GetPlotSize().y / static_cast<float>(std::max<std::size_t>(1, desk_.frame.followers.size()));
    float top = ImPlot::GetPlotPos().y;
    for (const lab::FollowerFrame& follower : desk_.frame.followers) {
      draw_lane(follower.follower, top, top + lane - (lane > px(5) ? 1.0F : 0.0F));
      top += lane;
    }
    draw_edits();
    ImPlot::PopPlotClipRect();
    end_plot("Lanes");
  }

  void draw_plot(const Plot& plot, float height, bool with_times) {
    draw_legend(plot);
    double top = plot.step;
    for (const PlotSample& sample : samples_) {
      for (const Curve& curve : plot.curves)
        top = std::fmax(top, std::ceil(sample.*curve.value / plot.step) * plot.step);
    }
    const Curve& own = plot.curves.front();
    for (const std::vector<PlotSample>& other : others_) {
      for (const PlotSample& sample : other) top = std::fmax(top, std::ceil(sample.*own.value / plot.step) * plot.step);
    }
    if (!begin_plot(plot.title, height, top, with_times)) return;
    for (const std::vector<PlotSample>& other : others_)
      draw_curve({"##other", own.value, faded(own.colour, 0.35F), 1}, other);
    for (auto curve = plot.curves.rbegin(); curve != plot.curves.rend(); ++curve) draw_curve(*curve, samples_);
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.85F);
    const std::string scale = fmt::format("{:g}", top);
    const float y = std::max(ImPlot::GetPlotPos().y - px(2), ImPlot::PlotToPixels(0, top).y - ImGui::GetFontSize() / 2);
    ImGui::GetWindowDrawList()->AddText({ImPlot::GetPlotPos().x - ImGui::CalcTextSize(scale.c_str()).x - px(4), y},
                                        colour::kMuted, scale.c_str());
    ImGui::PopFont();
    end_plot(plot.title);
  }

 private:
  void keep_playhead_in_view() {
    const double now = desk_.session.time();
    const double width = desk_.plot_seconds;
    const double margin = desk_.session.paused ? 0 : 0.25 * width;  // in a replay, some of what is coming shows
    const double end = std::clamp(desk_.plot_end, now + margin, now + width);
    desk_.plot_end = std::max(take_.start_time + width, std::min(end, take_.time_of(take_.last_tick())));
  }

  float x_of(std::size_t tick) const { return ImPlot::PlotToPixels(take_.time_of(tick), 0).x; }

  bool begin_plot(const char* id, float height, double top, bool with_times) const {
    ImGui::SameLine(px(kLegendWidth + 26));
    if (!ImPlot::BeginPlot(id, {-px(10), height}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs | ImPlotFlags_NoFrame))
      return false;
    ImPlot::SetupAxes(nullptr, nullptr, with_times ? 0 : ImPlotAxisFlags_NoTickLabels, ImPlotAxisFlags_NoTickLabels);
    ImPlot::SetupAxisFormat(ImAxis_X1, "%.10g s");
    const std::array ticks{0.0, top / 2, top};
    ImPlot::SetupAxisTicks(ImAxis_Y1, ticks.data(), ticks.size());
    ImPlot::SetupAxesLimits(start_, desk_.plot_end, -0.06 * top, 1.06 * top, ImPlotCond_Always);
    ImPlot::SetupFinish();
    return true;
  }

  // Draws the playhead, and lets the mouse move it and zoom.
  void end_plot(const char* name) {
    Session& session = desk_.session;
    const ImVec2 corner = ImPlot::GetPlotPos();
    const ImVec2 size = ImPlot::GetPlotSize();
    const float playhead = x_of(session.tick());
    ImPlot::GetPlotDrawList()->AddLine({playhead, corner.y - px(2)}, {playhead, corner.y + size.y + px(2)},
                                       faded(colour::kText, 0.8F), px(1));
    const double pointed = std::clamp(ImPlot::PixelsToPlot(ImGui::GetMousePos()).x, start_, desk_.plot_end);
    ImPlot::EndPlot();

    const ImVec2 next = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton((std::string(name) + " seek").c_str(), {std::max(1.0F, size.x), std::max(1.0F, size.y)});
    mark_item(name);
    if (ImGui::IsItemActive()) {
      session.paused = true;
      session.seek(take_.tick_at(pointed));
    }
    if (ImGui::IsItemHovered())
      desk_.plot_seconds = std::clamp(desk_.plot_seconds * std::pow(0.85, ImGui::GetIO().MouseWheel), 2.0, 60.0);
    ImGui::SetCursorScreenPos(next);
  }

  void draw_legend(const Plot& plot) const {
    const PlotSample now = sample_at(take_, desk_.session.tick(), follower_);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    text(plot.title);
    tooltip(plot.help);
    ImVec2 pen = corner + ImVec2(0, px(15));
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.92F);
    for (const Curve& curve : plot.curves) {
      ImGui::GetWindowDrawList()->AddText(
          pen, curve.colour, fmt::format("{} {:.{}f}", curve.label, now.*curve.value, plot.decimals).c_str());
      pen.x += px(kLegendWidth - 8) / static_cast<float>(plot.curves.size());
    }
    ImGui::PopFont();
  }

  void draw_lane(int follower, float top, float bottom) const {
    ImDrawList& list = *ImPlot::GetPlotDrawList();
    const auto state_at = [&](std::size_t tick) {
      const lab::FollowerFrame* frame = take_.frame(tick).find(follower);
      return frame != nullptr ? frame->why.state : -1;
    };
    for (std::size_t from = first_, to = first_; from < last_; from = to) {
      const kite_state state = state_at(from);
      while (to < last_ && state_at(to) == state) ++to;
      if (state < 0) continue;
      list.AddRectFilled({x_of(from), top}, {x_of(to), bottom},
                         faded(state_colour(state), follower == follower_ ? 1 : 0.55F));
      const ImVec2 label = ImGui::CalcTextSize(kite_state_name(state));
      if (label.x + px(2) < x_of(to) - x_of(from) && label.y * 0.7F < bottom - top) {
        draw_centred_text(list, {(x_of(from) + x_of(to)) / 2, (top + bottom) / 2}, colour::kBackdrop,
                          kite_state_name(state));
      }
    }
  }

  void draw_edits() const {
    const float top = ImPlot::GetPlotPos().y;
    const lab::Command* pointed = nullptr;
    for (const lab::Command& command : take_.commands_in(std::max<std::size_t>(first_, 1), last_ + 2)) {
      if (std::holds_alternative<lab::ShowCaption>(command.action)) continue;
      const ImVec2 tip{x_of(command.tick), top + px(7)};
      const ImVec2 left{tip.x - px(4), top};
      const ImVec2 right{tip.x + px(4), top};
      ImPlot::GetPlotDrawList()->AddTriangleFilled(left, right, tip, colour::kText);
      if (ImGui::IsMouseHoveringRect(left, right + ImVec2(0, px(14)))) pointed = &command;
    }
    if (pointed != nullptr) ImGui::SetTooltip("%s", lab::action_text(pointed->action).c_str());
  }

  Desk& desk_;
  const lab::Take& take_;
  double start_ = 0;
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  int follower_ = 0;
  std::vector<PlotSample> samples_;
  std::vector<std::vector<PlotSample>> others_;  // the rest of the party
};

}  // namespace

void draw_plots(Desk& desk) {
  Timeline timeline(desk);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  const float lanes = px(std::min(52.0F, 16 + 7 * static_cast<float>(desk.frame.followers.size())));
  const float times = ImGui::GetTextLineHeight();
  const float each = std::floor(std::max(px(30), (ImGui::GetContentRegionAvail().y - lanes - times) / 4));
  timeline.draw_lanes(lanes);
  for (const Plot& plot : plots()) {
    const bool last = &plot == &plots().back();
    timeline.draw_plot(plot, each + (last ? times : 0), last);
  }
  ImGui::Dummy({0, 0});
  ImGui::PopStyleVar();
}

}  // namespace kite::sandbox
