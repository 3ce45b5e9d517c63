// The timeline's last row: what the shoulder camera sees of the selected follower.
#include <fmt/format.h>
#include <implot.h>

#include "lab/camera/game_camera.hpp"
#include "sandbox/timeline/rows.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kMostTurn = 180;
constexpr std::size_t kMostSamples = 400;

std::optional<Sighting> sighting_at(const Desk& desk, const Take& take, std::size_t tick) {
  const Frame& frame = take.frame(tick);
  const FollowerFrame* follower = frame.find(desk.selected_number());
  if (follower == nullptr) return std::nullopt;
  return GameCamera(take, desk.settings.camera).sight(tick, follower->place());
}

std::pair<const char*, ImU32> verdict_on(const Sighting& sighting) {
  if (sighting.hidden) return {"hidden", colour::kWarning};
  if (sighting.blocks_view) return {"blocks view", colour::kError};
  return sighting.in_frame ? std::pair{"in frame", colour::kWalkable} : std::pair{"out of frame", colour::kMuted};
}

// The curve is how far the camera must turn. Where it need not, a band says how the follower is seen.
void draw_sightings(const Desk& desk, const TimeAxis& axis, const Take& take, ImU32 ink, bool is_shown) {
  const TickRange ticks = axis.ticks();
  const std::size_t stride = 1 + (ticks.last - ticks.first) / kMostSamples;
  std::vector<ImPlotPoint> turns;
  ImPlot::PushPlotClipRect();
  for (std::size_t tick = ticks.first - ticks.first % stride; tick <= std::min(ticks.last, take.last_tick());
       tick += stride) {
    const std::optional<Sighting> seen = sighting_at(desk, take, tick);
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

void draw_camera_plot(Desk& desk, const TimeAxis& axis, float height) {
  const Session& session = desk.session;
  const Take& take = session.take();
  const Sighting now = sighting_at(desk, take, session.tick()).value_or(Sighting());
  std::string turn = fmt::format("turn {:.0f}", now.turn);
  if (session.ruler && *session.ruler < take.size())
    turn = fmt::format("turn {:+.0f}", now.turn - sighting_at(desk, take, *session.ruler).value_or(now).turn);
  draw_legend("Camera (°)",
              "How far the camera must turn to find the follower. A teal band means in frame; red, blocking the view "
              "ahead; yellow, hidden behind the player.",
              {{turn, colour::kFollower}, verdict_on(now)});
  if (!axis.begin_plot("##camera", height, kMostTurn, true)) return;
  if (desk.plot_seconds > lab::kLongestDetailedPlot) {
    draw_centred_text(*ImPlot::GetPlotDrawList(), ImPlot::GetPlotPos() + ImPlot::GetPlotSize() * 0.5F, colour::kMuted,
                      "Zoom in to a minute or less to see this.");
  } else {
    for (const Rival& rival : session.rivals()) draw_sightings(desk, axis, *rival.take, colour_of(rival), false);
    draw_sightings(desk, axis, take, colour::kFollower, true);
  }
  draw_scale(kMostTurn);
  axis.end_plot("Camera (°)");
}

}  // namespace kite::sandbox
