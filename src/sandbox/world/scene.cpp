// All that is drawn here is read from the take; nothing works out behaviour for itself.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kTrailSeconds = 8;
constexpr double kArrowSeconds = 0.5;

void draw_grid(const Canvas& canvas) {
  const Vec low = canvas.low();
  const Vec high = canvas.high();
  for (const double step : {1.0, 5.0}) {
    if (canvas.length(step) < px(8)) continue;
    const ImU32 ink = faded(colour::kText, 0.045F);
    const Vec first = glm::ceil(low / step) * step;
    for (int index = 0; first.x + index * step < high.x; ++index)
      canvas.line({first.x + index * step, low.y}, {first.x + index * step, high.y}, ink, 1);
    for (int index = 0; first.y + index * step < high.y; ++index)
      canvas.line({low.x, first.y + index * step}, {high.x, first.y + index * step}, ink, 1);
  }
}

void draw_trails(const Canvas& canvas, const Session& session) {
  const Take& take = session.take();
  const std::size_t stride = 1 + static_cast<std::size_t>(take.hz / 40);
  const std::size_t first = take.tick_at(session.time() - kTrailSeconds);
  for (std::size_t tick = first - first % stride; tick + 1 < session.tick(); tick += stride) {
    const Frame& from = take.frame(tick);
    const Frame& to = take.frame(std::min(tick + stride, session.tick() - 1));
    const auto fresh =
        static_cast<float>(std::clamp(2 * (1 - (session.time() - take.time_of(tick)) / kTrailSeconds), 0.0, 1.0));
    const auto join = [&](Vec start, Vec end, ImU32 ink, float thickness) {
      if (start != end && glm::length(end - start) < 4) canvas.line(start, end, ink, thickness);  // further is a warp
    };
    join(from.player.position, to.player.position, faded(colour::kPlayer, 0.3F * fresh), 1.5F);
    for (const FollowerFrame& follower : to.followers) {
      const FollowerFrame* was = from.find(follower.follower);
      if (was != nullptr)
        join(was->position(), follower.position(), faded(state_colour(follower.why.state), 0.85F * fresh), 2.5F);
    }
  }
}

void draw_fan(const Canvas& canvas, const kite_explanation& why) {
  const ImVec2 apex = canvas.at(to_vec(why.fan_origin));
  const auto rear = static_cast<float>(radians(-(why.fan_heading + 180)));
  const auto half = static_cast<float>(radians(std::max(why.slot_angle, 0.5)));
  const float reach = canvas.length(why.slot_distance);
  const auto trace = [&] {
    canvas.list.PathLineTo(apex);
    canvas.list.PathArcTo(apex, reach, rear - half, rear + half, 40);
  };
  trace();
  canvas.list.PathFillConvex(faded(colour::kSlot, 0.11F));  // filled from the apex, so a fan past 180° is right too
  trace();
  canvas.list.PathStroke(faded(colour::kSlot, 0.5F), ImDrawFlags_Closed, px(1));
}

void draw_rings(const Canvas& canvas, Vec player, const kite_explanation& why) {
  const auto ring = [&](const char* name, double radius, ImU32 ink) {
    canvas.ring(player, radius, faded(ink, 0.45F), 1);
    if (canvas.length(radius) < px(30)) return;
    draw_centred_text(canvas.list, canvas.at(player + direction(-50) * radius) + ImVec2(px(30), px(8)),
                      faded(ink, 0.9F), fmt::format("{} {:.1f} m", name, radius));
  };
  ring("Min", why.min_distance, state_colour(KITE_STATE_SETTLE));
  ring("Max", why.max_distance, state_colour(KITE_STATE_CATCH_UP));
}

void draw_slot(const Canvas& canvas, const FollowerFrame& follower, bool selected) {
  const Vec slot = to_vec(follower.why.slot);
  canvas.line(follower.position(), slot, faded(colour::kSlot, 0.35F), 1);
  canvas.list.AddNgonFilled(canvas.at(slot), px(5), faded(colour::kSlot, selected ? 1 : 0.6F), 4);
  if (selected)
    canvas.list.AddNgon(canvas.at(to_vec(follower.why.other_slot)), px(5), faded(colour::kSlot, 0.7F), 4, px(1));
}

// A disc with an arrowhead for its facing.
void draw_body(const Canvas& canvas, Vec position, double facing, double radius, ImU32 ink) {
  radius = std::max(radius, px(4) / canvas.pixels_per_metre());
  canvas.list.AddCircleFilled(canvas.at(position), canvas.length(radius), ink, 32);
  const auto point = [&](double turn, double reach) {
    return canvas.at(position + direction(facing + turn) * (radius * reach));
  };
  canvas.list.AddTriangleFilled(point(0, 0.85), point(-115, 0.5), point(115, 0.5), faded(colour::kBackdrop, 0.8F));
}

void draw_velocity(const Canvas& canvas, Vec position, Vec velocity, ImU32 ink, float thickness) {
  draw_arrow(canvas.list, canvas.at(position), canvas.at(position + velocity * kArrowSeconds), ink, px(thickness));
}

void draw_follower(const Canvas& canvas, const Desk& desk, const FollowerFrame& follower, bool selected) {
  const auto& presets = desk.session.setup().presets;
  const auto preset = presets.find(follower.follower);
  const double radius = preset != presets.end() ? preset->second.get("distance.body_radius") : kPlayerRadius;
  const ImU32 ink = state_colour(follower.why.state);
  if (desk.overlays.personal_space && selected && preset != presets.end()) {
    canvas.ring(desk.frame.player.position, preset->second.get("distance.personal_space"),
                follower.why.avoiding != 0 ? colour::kError : colour::kMuted, 1);
  }
  if (desk.overlays.velocities) {
    if (selected)
      draw_velocity(canvas, follower.position(), to_vec(follower.why.wanted_velocity), faded(colour::kSlot, 0.7F), 1);
    draw_velocity(canvas, follower.position(), follower.velocity(), ink, 1.5F);
  }
  draw_body(canvas, follower.position(), follower.body.facing, radius, ink);
  if (!selected) return;
  if (desk.frame.followers.size() > 1) canvas.ring(follower.position(), radius + 0.08, colour::kText, 1.5F);
  const std::string label =
      std::string(kite_state_name(follower.why.state)) + (follower.why.avoiding != 0 ? ", dodging" : "");
  draw_centred_text(canvas.list, canvas.at(follower.position()) - ImVec2(0, canvas.length(radius) + px(12)), ink,
                    label);
}

}  // namespace

void draw_scene(const Canvas& canvas, const Desk& desk) {
  const Overlays& overlays = desk.overlays;
  const PlayerFrame& player = desk.frame.player;
  const FollowerFrame* selected = desk.selected_follower();
  if (overlays.grid) draw_grid(canvas);
  draw_level(canvas, *desk.session.setup().level);
  if (overlays.camera) draw_camera_cone(canvas, desk);
  if (overlays.walkable) draw_walkable_ground(canvas, desk);
  if (selected != nullptr && overlays.fan) draw_fan(canvas, selected->why);
  if (selected != nullptr && overlays.rings) draw_rings(canvas, player.position, selected->why);
  if (overlays.trails) draw_trails(canvas, desk.session);
  if (selected != nullptr && overlays.ghost) {
    draw_body(canvas, to_vec(selected->why.seen_position), selected->why.seen_facing, kPlayerRadius,
              faded(colour::kPlayer, 0.25F));
  }
  for (const FollowerFrame& follower : desk.frame.followers) {
    if (overlays.slots) draw_slot(canvas, follower, &follower == selected);
  }
  if (selected != nullptr && overlays.route) draw_route(canvas, *selected);
  if (overlays.velocities) draw_velocity(canvas, player.position, player.velocity, faded(colour::kPlayer, 0.8F), 1.5F);
  draw_body(canvas, player.position, player.facing, kPlayerRadius, colour::kPlayer);
  for (const FollowerFrame& follower : desk.frame.followers) {
    if (&follower != selected) draw_follower(canvas, desk, follower, false);
  }
  if (selected != nullptr) draw_follower(canvas, desk, *selected, true);
  if (selected != nullptr && overlays.spots) draw_spots(canvas, selected->why);
}

}  // namespace kite::sandbox
