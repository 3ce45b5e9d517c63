// The plot of what the game's camera sees of the selected follower.
#include <implot.h>

#include "lab/camera/game_camera.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/timeline/rows.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kMostTurn = 180;
constexpr std::size_t kMostSamples = 400;

std::optional<Sighting> sighting_at(GameCamera& camera, const Take& take, std::size_t tick, int number) {
  const FollowerFrame* follower = take.frame(tick).find(number);
  return follower == nullptr ? std::nullopt : std::optional(camera.sight(tick, follower->place()));
}

std::pair<const char*, ImU32> verdict_on(const Sighting& sighting) {
  if (sighting.hidden) return {tr_key("hidden"), colour::kWarning};
  if (sighting.blocks_view) return {"blocks view", colour::kError};
  return sighting.in_frame ? std::pair{"in frame", colour::kWalkable} : std::pair{"out of frame", colour::kMuted};
}

// The curve is how far the camera must turn. Where it need not, a band says how the follower is seen.
void draw_sightings(const PlotRow& row, const CameraRig& rig, const Take& take, ImU32 ink, bool is_shown) {
  const TimeAxis& axis = row.axis;
  const TickRange ticks = axis.ticks();
  const std::size_t stride = 1 + (ticks.last - ticks.first) / kMostSamples;
  GameCamera camera(take, rig);
  std::vector<ImPlotPoint> turns;
  ImPlot::PushPlotClipRect();
  for (std::size_t tick = ticks.first - ticks.first % stride; tick <= std::min(ticks.last, take.last_tick());
       tick += stride) {
    const std::optional<Sighting> seen = sighting_at(camera, take, tick, row.moment.selected());
    turns.emplace_back(take.time_of(tick), seen ? seen->turn : NAN);
    if (!is_shown || !seen || !(seen->in_frame || seen->hidden)) continue;
    const float top = ImPlot::GetPlotPos().y;
    ImPlot::GetPlotDrawList()->AddRectFilled({std::floor(axis.x_of(tick)), top},
                                             {std::floor(axis.x_of(tick + stride)), top + ImPlot::GetPlotSize().y},
                                             faded(verdict_on(*seen).second, 0.35F));
  }
  ImPlot::PopPlotClipRect();
  if (turns.empty()) return;
  ImPlot::SetNextLineStyle(ImGui::ColorConvertU32ToFloat4(ink), px(is_shown ? 1.8F : 1.1F));
  ImPlot::PlotLine("##turn", &turns[0].x, &turns[0].y, static_cast<int>(turns.size()), 0, 0, sizeof(ImPlotPoint));
}

}  // namespace

Readings draw_camera_plot(const PlotRow& row, const CameraRig& rig) {
  const Moment& moment = row.moment;
  const Take& take = moment.take();
  if (!row.axis.begin_plot("##camera", row.height, kMostTurn, row.with_times)) return {};
  if (row.axis.seconds() > kLongestDetailedPlot) {
    draw_centred_text(*ImPlot::GetPlotDrawList(), ImPlot::GetPlotPos() + ImPlot::GetPlotSize() * 0.5F, colour::kMuted,
                      "Zoom in to a minute or less to see this.");
  } else {
    for (const Rival& rival : moment.rivals()) draw_sightings(row, rig, *rival.take, colour_of(rival), false);
    draw_sightings(row, rig, take, row.ink(), true);
  }
  row.axis.end_plot("Camera (°)");
  GameCamera camera(take, rig);
  const Sighting now = sighting_at(camera, take, moment.tick(), moment.selected()).value_or(Sighting());
  const std::optional<std::size_t>& ruler = moment.transport.ruler;
  std::string turn = tr("turn {:.0f}", now.turn);
  if (ruler && *ruler < take.size())
    turn = tr("turn {:+.0f}", now.turn - sighting_at(camera, take, *ruler, moment.selected()).value_or(now).turn);
  const auto [verdict, ink] = verdict_on(now);
  return {{turn, row.ink()}, {tr(verdict), ink}};
}

}  // namespace kite::sandbox
