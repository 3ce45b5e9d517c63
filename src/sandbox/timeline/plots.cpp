// The lanes and the plots, on one time axis.
#include <fmt/format.h>
#include <implot.h>

#include <algorithm>

#include "sandbox/panels/panels.hpp"
#include "sandbox/timeline/rows.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

struct Curve {
  const char* label;
  signal::Index signal;
  ImU32 colour;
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
           {{"gap", signal::kDistance, colour::kFollower},
            {"Min", signal::kMin, state_colour(KITE_STATE_SETTLE)},
            {"Max", signal::kMax, state_colour(KITE_STATE_CATCH_UP)}}},
      Plot{"Speed (m/s)",
           "The follower's curve repeats the player's, τ later.",
           2,
           1,
           {{"follower", signal::kSpeed, colour::kFollower}, {"player", signal::kPlayerSpeed, colour::kPlayer}}},
      Plot{"Angle (°)",
           "From the rear axis: 0 is behind the player, 90 abreast. The ideal is the slot's.",
           90,
           0,
           {{"actual", signal::kAngle, colour::kFollower}, {"ideal", signal::kSlotAngle, colour::kSlot}}},
      Plot{"Acceleration (m/s²)",
           "Speeding up, braking and cornering together. A flat top means that a cap is reached.",
           10,
           1,
           {{"follower", signal::kAcceleration, colour::kFollower}}}};
  return all;
}

std::vector<Series> gather_series(const Desk& desk, TickRange ticks) {
  std::vector<Series> all;
  const int selected = desk.selected_number();
  for (const FollowerFrame& follower : desk.frame.followers) {
    const bool is_selected = follower.follower == selected;
    all.push_back({plot_samples(desk.session.take(), ticks, follower.follower,
                                is_selected ? lab::kPlotSamples : lab::kLaneSamples),
                   is_selected,
                   {}});
  }
  for (const Rival& rival : desk.session.rivals())
    all.push_back({plot_samples(*rival.take, ticks, selected, 800), false, colour_of(rival)});
  return all;
}

const std::vector<Series>& series_to_plot(Desk& desk, TickRange ticks) {
  constexpr double kLongPlot = 600;  // s; a narrower one is gathered on every frame
  constexpr double kFreshSeconds = 0.5;
  constexpr std::size_t kColumns = 500;  // a scroll of less than one of these does not show
  PlottedSeries& kept = desk.plotted;
  const Take& take = desk.session.take();
  const std::size_t width = ticks.last - ticks.first;
  const auto is_near = [&](std::size_t one, std::size_t other) {
    return std::max(one, other) - std::min(one, other) < width / kColumns;
  };
  const bool is_fresh = width > take.ticks_in(kLongPlot) && kept.take == &take &&
                        kept.selected == desk.selected_number() && is_near(kept.ticks.first, ticks.first) &&
                        is_near(kept.ticks.last, ticks.last) && ImGui::GetTime() - kept.gathered_at < kFreshSeconds;
  if (!is_fresh) kept = {gather_series(desk, ticks), ticks, desk.selected_number(), &take, ImGui::GetTime()};
  return kept.series;
}

void draw_curve(const Series& series, signal::Index signal, ImU32 ink, float weight) {
  if (series.samples.empty()) return;
  ImPlot::SetNextLineStyle(ImGui::ColorConvertU32ToFloat4(ink), px(weight));
  ImPlot::PlotLine("##curve", &series.samples[0].time, &series.samples[0].values.at(signal),
                   static_cast<int>(series.samples.size()), 0, 0, sizeof(lab::PlotSample));
}

void draw_values(const Desk& desk, const Plot& plot) {
  const Session& session = desk.session;
  const Take& take = session.take();
  const lab::PlotSample now = sample_at(take, session.tick(), desk.selected_number());
  std::vector<std::pair<std::string, ImU32>> values;
  for (const Curve& curve : plot.curves) {
    std::string number = fmt::format("{:.{}f}", now.values.at(curve.signal), plot.decimals);
    if (session.ruler && *session.ruler < take.size()) {
      const double then = sample_at(take, *session.ruler, desk.selected_number()).values.at(curve.signal);
      number = fmt::format("{:+.{}f}", now.values.at(curve.signal) - then, plot.decimals);
    }
    values.emplace_back(tr(curve.label) + ' ' + number, curve.colour);
  }
  draw_legend(plot.title, plot.help, values);
}

void draw_plot(const Desk& desk, const TimeAxis& axis, const Plot& plot, const std::vector<Series>& all, float height) {
  draw_values(desk, plot);
  double highest = plot.step;
  for (const Series& series : all) {
    // A ghost with no caps would flatten every other curve.
    if (series.rival_colour && plot.curves[0].signal == signal::kAcceleration) continue;
    for (const lab::PlotSample& sample : series.samples) {
      for (const Curve& curve : std::span(plot.curves).first(series.is_selected ? plot.curves.size() : 1))
        highest = std::fmax(highest, sample.values.at(curve.signal));
    }
  }
  const double top = std::ceil(highest / plot.step - 1e-3) * plot.step;
  if (!axis.begin_plot(plot.title, height, top, false)) return;
  for (const Series& series : all) {
    if (series.is_selected) continue;
    draw_curve(series, plot.curves[0].signal, series.rival_colour.value_or(faded(colour::kFollower, 0.35F)),
               series.rival_colour ? 1.1F : 0.9F);
  }
  const auto selected = std::ranges::find(all, true, &Series::is_selected);
  for (std::size_t index = plot.curves.size(); selected != all.end() && index-- > 0;)
    draw_curve(*selected, plot.curves[index].signal, plot.curves[index].colour, index == 0 ? 1.8F : 0.9F);
  draw_scale(top);
  axis.end_plot(plot.title);
}

}  // namespace

void draw_legend(const char* title, const char* help, const std::vector<std::pair<std::string, ImU32>>& values) {
  ImVec2 pen = ImGui::GetCursorScreenPos() + ImVec2(0, px(15));
  text(title);
  tooltip(help);
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.92F);
  for (const auto& [words, ink] : values) {
    ImGui::GetWindowDrawList()->AddText(pen, ink, tr(words).c_str());
    pen.x += px(kLegendWidth - 4) / static_cast<float>(values.size());
  }
  ImGui::PopFont();
}

void draw_scale(double top) {
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.85F);
  const std::string scale = fmt::format("{:g}", top);
  const float y = std::max(ImPlot::GetPlotPos().y - px(2), ImPlot::PlotToPixels(0, top).y - ImGui::GetFontSize() / 2);
  ImGui::GetWindowDrawList()->AddText({ImPlot::GetPlotPos().x - ImGui::CalcTextSize(scale.c_str()).x - px(4), y},
                                      colour::kMuted, scale.c_str());
  ImGui::PopFont();
}

void draw_plots(Desk& desk) {
  const TimeAxis axis(desk);
  const std::vector<Series>& series = series_to_plot(desk, axis.ticks());
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  const float lanes = px(std::min(44.0F, 16 + 6 * static_cast<float>(series.size())));
  const float times = ImGui::GetTextLineHeight();
  const float each = std::floor(std::max(px(30), (ImGui::GetContentRegionAvail().y - lanes - times) / 5));
  draw_lanes(desk, axis, series, lanes);
  for (const Plot& plot : plots()) draw_plot(desk, axis, plot, series, each);
  draw_camera_plot(desk, axis, each + times);
  ImGui::Dummy({0, 0});
  ImGui::PopStyleVar();
}

}  // namespace kite::sandbox
