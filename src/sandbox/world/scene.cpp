// All that is drawn here is read from the take; nothing works out behaviour for itself.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/ui/rival_style.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kTrailSeconds = 8;
constexpr double kLongestPath = 60;  // s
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

// The last few seconds, fading; or all of a loop, with what is still to come faint. By state, unless given a colour.
void draw_paths(const Canvas& canvas, const Desk& desk, const Take& take, std::optional<ImU32> own_ink) {
  const Session& session = desk.session;
  const std::size_t now = session.tick();
  const bool whole_loop =
      session.is_looping() && session.range().last - session.range().first <= take.ticks_in(kLongestPath);
  const TickRange ticks =
      whole_loop ? session.range()
                 : TickRange{take.tick_at(session.time() - kTrailSeconds), now - std::min<std::size_t>(now, 1)};
  const std::size_t last = std::min(ticks.last, take.last_tick());
  const std::size_t stride = 1 + static_cast<std::size_t>(take.hz / 40);
  for (std::size_t tick = ticks.first - ticks.first % stride; tick < last; tick += stride) {
    if (own_ink && tick / stride % 3 == 2) continue;  // dashed
    const Frame& from = take.frame(tick);
    const Frame& to = take.frame(std::min(tick + stride, last));
    const double age = session.time() - take.time_of(tick);
    const auto fresh =
        static_cast<float>(whole_loop ? (age < 0 ? 0.7 : 1) : std::clamp(2 * (1 - age / kTrailSeconds), 0.0, 1.0));
    const auto join = [&](Vec start, Vec end, ImU32 ink, float thickness) {
      if (start != end && glm::length(end - start) < 4) canvas.line(start, end, ink, thickness);  // further is a warp
    };
    if (!own_ink)
      join(from.player.position, to.player.position,
           faded(colour::kPlayer, 0.3F * fresh * visibility(desk, to.player.height)), 1.5F);
    for (const FollowerFrame& follower : to.followers) {
      const FollowerFrame* was = from.find(follower.follower);
      if (was == nullptr) continue;
      const ImU32 ink = own_ink.value_or(state_colour(follower.why.state));
      join(was->position(), follower.position(), faded(ink, 0.85F * fresh * visibility(desk, follower.body.height)),
           own_ink ? 2 : 2.5F);
    }
  }
}

void draw_fan(const Canvas& canvas, const kite_explanation& why) {
  if (why.state > KITE_STATE_RECOVER) return;  // under orders it keeps to none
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
  const double radius = desk.body_radius(follower.follower);
  const ImU32 ink = faded(state_colour(follower.why.state), visibility(desk, follower.body.height));
  if (desk.overlays.personal_space && selected && preset != presets.end()) {
    canvas.ring(desk.frame.player.position, preset->second.get("distance.personal_space"),
                follower.why.avoiding != 0 ? colour::kError : colour::kMuted, 1);
  }
  if (desk.overlays.velocities) {
    if (selected)
      draw_velocity(canvas, follower.position(), to_vec(follower.why.wanted_velocity), faded(colour::kSlot, 0.7F), 1);
    draw_velocity(canvas, follower.position(), follower.velocity(), ink, 1.5F);
  }
  if (desk.overlays.gaze)
    draw_gaze(canvas, follower, radius, faded(ink, 0.3F * visibility(desk, follower.body.height)));
  draw_body(canvas, follower.position(), follower.body.facing, radius, ink);
  if (!selected) return;
  if (desk.frame.followers.size() > 1) canvas.ring(follower.position(), radius + 0.08, colour::kText, 1.5F);
  std::string label =
      std::string(kite_state_name(follower.why.state)) + (follower.why.avoiding != 0 ? ", dodging" : "");
  if (const double rise = follower.body.height - desk.frame.player.height; !is_one_floor(rise, 0))
    label = fmt::format(fmt::runtime(rise > 0 ? "{}, {:.1f} m above" : "{}, {:.1f} m below"),
                        kite_state_name(follower.why.state), std::abs(rise));
  draw_centred_text(canvas.list, canvas.at(follower.position()) - ImVec2(0, canvas.length(radius) + px(12)),
                    state_colour(follower.why.state), label);
}

// Hollow, so that it is never taken for a real follower.
void draw_rival(const Canvas& canvas, const Desk& desk, const Rival& rival) {
  const ImU32 ink = colour_of(rival);
  if (desk.overlays.trails) draw_paths(canvas, desk, *rival.take, ink);
  for (const FollowerFrame& follower : desk.session.frame_to_draw(*rival.take).followers) {
    const Vec at = follower.position();
    const Vec facing = direction(follower.body.facing) * kPlayerRadius;
    canvas.list.AddCircleFilled(canvas.at(at), canvas.length(kPlayerRadius), faded(colour::kGround, 0.8F), 32);
    canvas.ring(at, kPlayerRadius, ink, 1.5F);
    canvas.line(at + facing, at + facing * 1.5, ink, 2);
    if (rival.ghost_colour) draw_centred_text(canvas.list, canvas.at(at), ink, letter_of(*rival.ghost_colour));
  }
}

// How far the player and the selected follower are from where they were at the measuring cursor.
void draw_ruler(const Canvas& canvas, const Desk& desk, const Frame& then) {
  const auto measure = [&](Vec from, Vec to) {
    canvas.ring(from, kPlayerRadius, colour::kWalkable, 1);
    canvas.line(from, to, faded(colour::kWalkable, 0.7F), 1);
    draw_centred_text(canvas.list, canvas.at(from) + ImVec2(0, canvas.length(kPlayerRadius) + px(9)), colour::kWalkable,
                      fmt::format("{:.2f} m", glm::length(to - from)));
  };
  measure(then.player.position, desk.frame.player.position);
  const FollowerFrame* was = then.find(desk.selected_number());
  if (was != nullptr && desk.selected_follower() != nullptr)
    measure(was->position(), desk.selected_follower()->position());
}

}  // namespace

const FollowerFrame* follower_at(const Desk& desk, const Canvas& canvas, Vec point) {
  const auto gap = [&](const FollowerFrame& follower) { return glm::length(follower.position() - point); };
  const auto nearest = std::ranges::min_element(desk.frame.followers, {}, gap);
  const double reach = std::max(0.45, px(8) / canvas.pixels_per_metre());  // m
  return nearest != desk.frame.followers.end() && gap(*nearest) < reach ? &*nearest : nullptr;
}

void draw_scene_of(const Canvas& canvas, const Desk& desk, const Rival& rival) {
  const Frame frame = desk.session.frame_to_draw(*rival.take);
  const FollowerFrame* selected = frame.find(desk.selected_number());
  if (desk.overlays.grid) draw_grid(canvas);
  draw_level(canvas, desk,
             (rival.ghost_colour ? desk.session.setup() : rival.take->setup_at(desk.session.tick())).level);
  if (selected != nullptr && desk.overlays.fan) draw_fan(canvas, selected->why);
  if (selected != nullptr && desk.overlays.rings) draw_rings(canvas, frame.player.position, selected->why);
  if (desk.overlays.trails) draw_paths(canvas, desk, *rival.take, std::nullopt);
  draw_body(canvas, frame.player.position, frame.player.facing, kPlayerRadius, colour::kPlayer);
  for (const FollowerFrame& follower : frame.followers) draw_follower(canvas, desk, follower, &follower == selected);
}

void draw_scene(const Canvas& canvas, const Desk& desk) {
  const Overlays& overlays = desk.overlays;
  const PlayerFrame& player = desk.frame.player;
  const FollowerFrame* selected = desk.selected_follower();
  if (overlays.grid) draw_grid(canvas);
  draw_level(canvas, desk, desk.session.setup().level);
  if (overlays.camera) draw_camera_cone(canvas, desk);
  if (overlays.walkable) draw_walkable_ground(canvas, desk);
  if (selected != nullptr && overlays.fan) draw_fan(canvas, selected->why);
  if (selected != nullptr && overlays.rings) draw_rings(canvas, player.position, selected->why);
  const Session& session = desk.session;
  for (const Rival& rival : session.rivals()) {
    if (!session.comparison.side_by_side) draw_rival(canvas, desk, rival);
  }
  if (overlays.trails) draw_paths(canvas, desk, session.take(), std::nullopt);
  if (session.ruler && *session.ruler < session.take().size())
    draw_ruler(canvas, desk, session.take().frame(*session.ruler));
  if (selected != nullptr && overlays.ghost) {
    draw_body(canvas, to_vec(selected->why.seen_position), selected->why.seen_facing, kPlayerRadius,
              faded(colour::kPlayer, 0.25F));
  }
  for (const FollowerFrame& follower : desk.frame.followers) {
    if (overlays.orders) draw_order(canvas, desk, follower);
    if (overlays.slots && follower.why.state != KITE_STATE_TAKEN) draw_slot(canvas, follower, &follower == selected);
  }
  if (selected != nullptr && overlays.prediction) draw_prediction(canvas, desk, *selected);
  if (selected != nullptr && overlays.route) draw_route(canvas, *selected);
  if (overlays.velocities) draw_velocity(canvas, player.position, player.velocity, faded(colour::kPlayer, 0.8F), 1.5F);
  draw_body(canvas, player.position, player.facing, kPlayerRadius, colour::kPlayer);
  for (const FollowerFrame& follower : desk.frame.followers) {
    if (&follower != selected) draw_follower(canvas, desk, follower, false);
  }
  if (selected != nullptr) draw_follower(canvas, desk, *selected, true);
  if (selected != nullptr && overlays.spots) draw_spots(canvas, selected->why);
  for (const FollowerFrame& follower : desk.frame.followers) draw_speech(canvas, desk, follower);
}

}  // namespace kite::sandbox
