// The lanes and the plots, on one time axis.
#include <fmt/format.h>
#include <implot.h>

#include <algorithm>

#include "sandbox/language/language.hpp"
#include "sandbox/timeline/rows.hpp"
#include "sandbox/timeline/timeline.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr ImU32 kOwnColour = 0;  // stands for the follower's

struct Curve {
  const char* label;
  signal::Index signal;
  ImU32 colour;
};

struct Plot {
  const char* key;
  const char* title;
  const char* help;
  double step;  // the axis ends on a multiple of this
  int decimals;
  std::vector<Curve> curves;  // the first is the follower's own; the camera's plot has none
};

const std::array<Plot, 5>& plots() {
  static const std::array<Plot, 5> all{
      Plot{"distance",
           "Distance (m)",
           "The gap between centres, against Min and Max.",
           2,
           1,
           {{tr_key("gap"), signal::kDistance, kOwnColour},
            {"Min", signal::kMin, colour::kMuted},
            {"Max", signal::kMax, colour::kMuted}}},
      Plot{"speed",
           "Speed (m/s)",
           "The follower's curve repeats the player's, τ later.",
           2,
           1,
           {{tr_key("follower"), signal::kSpeed, kOwnColour},
            {tr_key("player"), signal::kPlayerSpeed, colour::kPlayer}}},
      Plot{"angle",
           "Angle (°)",
           "From the rear axis: 0 is behind the player, 90 abreast. The ideal is the slot's.",
           90,
           0,
           {{tr_key("actual"), signal::kAngle, kOwnColour}, {tr_key("ideal"), signal::kSlotAngle, colour::kSlot}}},
      Plot{"acceleration",
           "Acceleration (m/s²)",
           "Speeding up, braking and cornering together. A flat top means that a cap is reached.",
           4,
           1,
           {{tr_key("follower"), signal::kAcceleration, kOwnColour}}},
      Plot{"camera",
           "Camera (°)",
           "How far the camera must turn to find the follower. A teal band means in frame; red, blocking the view "
           "ahead; yellow, hidden.",
           0,
           0,
           {}}};
  return all;
}

std::vector<Series> gather_series(const Moment& moment, const Cast& cast, TickRange ticks) {
  std::vector<Series> all;
  const int selected = moment.selected();
  for (const auto& [number, preset] : moment.setup().presets) {
    all.push_back({plot_samples(moment.take(), ticks, number, number == selected ? kPlotSamples : kLaneSamples),
                   cast.name(number), rgb(cast.look(number).colour), number == selected, false});
  }
  for (const Rival& rival : moment.rivals()) {
    all.push_back({plot_samples(*rival.take, ticks, selected, 800), name_of(rival.label, rival.ghost_colour),
                   colour_of(rival), false, true});
  }
  return all;
}

void draw_curve(const Series& series, signal::Index signal, ImU32 ink, float weight) {
  if (series.samples.empty()) return;
  ImPlot::SetNextLineStyle(ImGui::ColorConvertU32ToFloat4(ink), px(weight));
  ImPlot::PlotLine("##curve", &series.samples[0].time, &series.samples[0].values.at(signal),
                   static_cast<int>(series.samples.size()), 0, 0, sizeof(lab::PlotSample));
}

Readings readings_of(const PlotRow& row, const Plot& plot) {
  const Take& take = row.moment.take();
  const std::optional<std::size_t>& ruler = row.moment.transport.ruler;
  const PlotSample now = sample_at(take, row.moment.tick(), row.moment.selected());
  Readings readings;
  for (const Curve& curve : plot.curves) {
    std::string number = fmt::format("{:.{}f}", now.values.at(curve.signal), plot.decimals);
    if (ruler && *ruler < take.size()) {
      const double then = sample_at(take, *ruler, row.moment.selected()).values.at(curve.signal);
      number = fmt::format("{:+.{}f}", now.values.at(curve.signal) - then, plot.decimals);
    }
    if (number.ends_with("nan")) number = "-";  // the follower is absent
    readings.emplace_back(tr(curve.label) + ' ' + number, curve.colour == kOwnColour ? row.ink() : curve.colour);
  }
  return readings;
}

Readings draw_plot(const PlotRow& row, const Plot& plot) {
  double highest = plot.step;
  for (const Series& series : row.series) {
    // A ghost with no caps would flatten every other curve.
    if (series.is_rival && plot.curves[0].signal == signal::kAcceleration) continue;
    for (const PlotSample& sample : series.samples) {
      for (const Curve& curve : std::span(plot.curves).first(series.is_selected ? plot.curves.size() : 1))
        highest = std::fmax(highest, sample.values.at(curve.signal));
    }
  }
  const double top = std::ceil(highest / plot.step - 1e-3) * plot.step;
  if (!row.axis.begin_plot(plot.title, row.height, top, row.with_times)) return {};
  for (const Series& series : row.series) {
    if (!series.is_selected) draw_curve(series, plot.curves[0].signal, faded(series.colour, 0.7F), 1);
  }
  const auto selected = std::ranges::find(row.series, true, &Series::is_selected);
  for (std::size_t index = plot.curves.size(); selected != row.series.end() && index-- > 0;)
    draw_curve(*selected, plot.curves[index].signal, index == 0 ? row.ink() : plot.curves[index].colour,
               index == 0 ? 2 : 0.9F);
  row.axis.end_plot(plot.title);
  return readings_of(row, plot);
}

// Two to a line, as far as there is room.
void draw_readings(const Readings& readings, ImVec2 corner, float height) {
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.9F);
  for (std::size_t index = 0; index < readings.size(); ++index) {
    const std::size_t place = readings.size() == 3 && index > 0 ? index + 1 : index;
    const std::size_t line = place / 2;
    const ImVec2 offset{px(place % 2 == 0 ? 2 : kLegendWidth / 2), ImGui::GetFontSize() * static_cast<float>(line)};
    if (offset.y + ImGui::GetFontSize() - px(3) > height) break;
    ImGui::GetWindowDrawList()->AddText(corner + offset, readings[index].second, readings[index].first.c_str());
  }
  ImGui::PopFont();
}

// A plot's title is the list from which it is swapped for another, removed, or joined by one more.
void draw_title(const Plot& plot, std::vector<std::string>& chosen) {
  const auto own = std::ranges::find(chosen, plot.key);
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(1));
  const bool is_open = begin_list(std::string("plot of ") + plot.key, plot.title, px(kLegendWidth - 4));
  ImGui::PopStyleVar();
  if (!is_open) return tooltip(plot.help);
  std::vector<std::string> next = chosen;
  const auto place = next.begin() + (own - chosen.begin());
  for (const Plot& other : plots()) {
    if (std::ranges::count(chosen, other.key) == 0 && choice(other.title, false, other.help)) *place = other.key;
  }
  ImGui::Separator();
  const auto* const unused =
      std::ranges::find_if(plots(), [&](const Plot& other) { return std::ranges::count(chosen, other.key) == 0; });
  if (menu_item("Add a plot", nullptr, unused != plots().end())) {
    next.emplace_back(unused->key);
  } else if (menu_item("Remove this plot", nullptr, chosen.size() > 1)) {
    next.erase(place);
  }
  ImGui::EndCombo();
  chosen = next;
}

std::vector<const Plot*> plots_of(std::vector<std::string>& chosen) {
  std::vector<const Plot*> shown;
  std::erase_if(chosen, [&](const std::string& key) {
    const auto* const found = std::ranges::find(plots(), key, &Plot::key);
    if (found == plots().end() || std::ranges::count(shown, found) > 0) return true;
    shown.push_back(found);
    return false;
  });
  if (!shown.empty()) return shown;
  chosen = {plots().front().key};
  return {&plots().front()};
}

}  // namespace

const std::vector<Series>& Plots::series_to_plot(const Moment& moment, const Cast& cast, TickRange ticks) {
  constexpr double kLongPlot = 600;  // s; a narrower one is gathered on every frame
  constexpr double kFreshSeconds = 0.5;
  constexpr std::size_t kColumns = 500;  // a scroll of less than one of these does not show
  PlottedSeries& kept = plotted_;
  const Take& take = moment.take();
  const std::size_t width = ticks.last - ticks.first;
  const auto is_near = [&](std::size_t one, std::size_t other) {
    return std::max(one, other) - std::min(one, other) < width / kColumns;
  };
  const bool is_fresh = width > take.ticks_in(kLongPlot) && kept.take == &take && kept.selected == moment.selected() &&
                        is_near(kept.ticks.first, ticks.first) && is_near(kept.ticks.last, ticks.last) &&
                        ImGui::GetTime() - kept.gathered_at < kFreshSeconds;
  if (!is_fresh) kept = {gather_series(moment, cast, ticks), ticks, moment.selected(), &take, ImGui::GetTime()};
  return kept.series;
}

void Plots::draw(Session& session, const Cast& cast, const Shelf& shelf, const CameraRig& rig,
                 std::vector<std::string>& chosen) {
  constexpr float kLeastPlot = 40;  // with less room than this each, the later plots are left out
  const TimeAxis axis(session.transport, window);
  session.comparison.plotted = axis.ticks();
  const std::vector<Series>& series = series_to_plot(session.moment, cast, axis.ticks());
  const float times = ImGui::GetTextLineHeight();
  const float room = ImGui::GetContentRegionAvail().y - times;
  const float lanes =
      std::floor(std::min(px(4 + 14 * static_cast<float>(series.size())), std::max(px(16), room * 0.3F)));
  std::vector<const Plot*> shown = plots_of(chosen);
  shown.resize(std::clamp<std::size_t>(static_cast<std::size_t>(std::max(0.0F, room - lanes) / px(kLeastPlot)), 1,
                                       shown.size()));
  const float each = std::floor(std::max(px(20), (room - lanes) / static_cast<float>(shown.size())));
  ImVec2 corner = ImGui::GetCursorScreenPos();
  draw_lanes({session.moment, axis, series, lanes, false}, shelf);
  corner.y += lanes;
  for (const Plot* plot : shown) {
    const bool is_last = plot == shown.back();
    const PlotRow row{session.moment, axis, series, each + (is_last ? times : 0), is_last};
    ImGui::SetCursorScreenPos(corner);
    const Readings readings = plot->curves.empty() ? draw_camera_plot(row, rig) : draw_plot(row, *plot);
    ImGui::SetCursorScreenPos(corner + ImVec2(0, px(2)));
    draw_title(*plot, chosen);
    draw_readings(readings, corner + ImVec2(0, px(21)), row.height - px(21));
    corner.y += each;
  }
}

}  // namespace kite::sandbox
