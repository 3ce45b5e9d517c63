// All that is drawn here is read from the take; nothing works out behaviour for itself.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/language/language.hpp"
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

// The last few seconds, fading; or all of a loop, with what is still to come faint. A lone follower's is by state.
void draw_paths(const Canvas& canvas, const Scene& scene, const Take& take, std::optional<ImU32> own_ink) {
  const Transport& transport = scene.moment.transport;
  const std::size_t now = transport.tick();
  const bool whole_loop =
      transport.is_looping() && transport.range().last - transport.range().first <= take.ticks_in(kLongestPath);
  const TickRange ticks =
      whole_loop ? transport.range()
                 : TickRange{take.tick_at(transport.time() - kTrailSeconds), now - std::min<std::size_t>(now, 1)};
  const std::size_t last = std::min(ticks.last, take.last_tick());
  const std::size_t stride = 1 + static_cast<std::size_t>(take.hz / 40);
  for (std::size_t tick = ticks.first - ticks.first % stride; tick < last; tick += stride) {
    if (own_ink && tick / stride % 3 == 2) continue;  // dashed
    const Frame& from = take.frame(tick);
    const Frame& to = take.frame(std::min(tick + stride, last));
    const double age = transport.time() - take.time_of(tick);
    const auto fresh =
        static_cast<float>(whole_loop ? (age < 0 ? 0.7 : 1) : std::clamp(2 * (1 - age / kTrailSeconds), 0.0, 1.0));
    const auto join = [&](Vec start, Vec end, ImU32 ink, float thickness) {
      if (start != end && glm::length(end - start) < 4) canvas.line(start, end, ink, thickness);  // further is a warp
    };
    if (!own_ink)
      join(from.player.position, to.player.position,
           faded(colour::kPlayer, 0.3F * fresh * visibility(scene, to.player.height)), 1.5F);
    for (const FollowerFrame& follower : to.followers) {
      const FollowerFrame* was = from.find(follower.follower);
      if (was == nullptr) continue;
      const ImU32 ink = own_ink.value_or(to.followers.size() > 1 ? scene.colour_of(follower.follower)
                                                                 : state_colour(follower.why.state));
      join(was->position(), follower.position(), faded(ink, 0.85F * fresh * visibility(scene, follower.body.height)),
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

std::array<std::tuple<const char*, double, ImU32>, 2> rings_of(const kite_explanation& why) {
  return {{{"Min", why.min_distance, state_colour(KITE_STATE_SETTLE)},
           {"Max", why.max_distance, state_colour(KITE_STATE_CATCH_UP)}}};
}

// Each goes at the first place round its ring that has room.
void label_rings(const Canvas& canvas, Labels& labels, Vec player, const kite_explanation& why) {
  for (const auto& [name, radius, ink] : rings_of(why)) {
    if (canvas.length(radius) < px(30)) continue;
    const std::string words = fmt::format("{} {:.1f} m", tr(name), radius);
    for (const double bearing : {-55, -90, -125, 55, 125}) {
      const ImVec2 size = ImGui::CalcTextSize(words.c_str());
      const Vec way = direction(bearing);
      const ImVec2 outside = canvas.at(player + way * radius) +
                             ImVec2(static_cast<float>(way.x) * size.x * 0.6F, static_cast<float>(-way.y) * px(10));
      const std::optional<ImVec2> corner = labels.place(outside + ImVec2(0, size.y / 2), 0, size);
      if (!corner) continue;
      canvas.list.AddText(*corner, faded(ink, 0.9F), words.c_str());
      break;
    }
  }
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

void draw_follower(const Canvas& canvas, const Scene& scene, const FollowerFrame& follower, bool selected) {
  const auto& presets = scene.moment.setup().presets;
  const auto preset = presets.find(follower.follower);
  const double radius = scene.moment.body_radius(follower.follower);
  const ImU32 ink = faded(scene.colour_of(follower.follower), visibility(scene, follower.body.height));
  if (scene.overlays.personal_space && selected && preset != presets.end()) {
    canvas.ring(scene.frame.player.position, preset->second.get("distance.personal_space"),
                follower.why.avoiding != 0 ? colour::kError : colour::kMuted, 1);
  }
  if (scene.overlays.velocities) {
    if (selected)
      draw_velocity(canvas, follower.position(), to_vec(follower.why.wanted_velocity), faded(colour::kSlot, 0.7F), 1);
    draw_velocity(canvas, follower.position(), follower.velocity(), ink, 1.5F);
  }
  if (scene.overlays.gaze)
    draw_gaze(canvas, follower, radius, faded(ink, 0.3F * visibility(scene, follower.body.height)));
  draw_body(canvas, follower.position(), follower.body.facing, radius, ink);
  if (!selected) return;
  if (scene.frame.followers.size() > 1) canvas.ring(follower.position(), radius + 0.08, colour::kText, 1.5F);
}

void keep_clear(Labels& labels, const Canvas& canvas, Vec body, double radius) {
  const ImVec2 reach = ImVec2(1, 1) * canvas.length(radius);
  labels.keep_clear(canvas.at(body) - reach, canvas.at(body) + reach);
}

// Hollow, so that it is never taken for a real follower.
void draw_rival(const Canvas& canvas, const Scene& scene, Labels& labels, const Rival& rival) {
  const ImU32 ink = colour_of(rival);
  if (scene.overlays.trails) draw_paths(canvas, scene, *rival.take, ink);
  for (const FollowerFrame& follower : scene.moment.frame(*rival.take).followers) {
    const Vec at = follower.position();
    const Vec facing = direction(follower.body.facing) * kPlayerRadius;
    canvas.list.AddCircleFilled(canvas.at(at), canvas.length(kPlayerRadius), faded(colour::kGround, 0.8F), 32);
    canvas.ring(at, kPlayerRadius, ink, 1.5F);
    keep_clear(labels, canvas, at, kPlayerRadius);
    canvas.line(at + facing, at + facing * 1.5, ink, 2);
    if (rival.ghost_colour) draw_centred_text(canvas.list, canvas.at(at), ink, letter_of(*rival.ghost_colour));
  }
}

// How far the player and the selected follower are from where they were at the measuring cursor.
void draw_ruler(const Canvas& canvas, const Scene& scene, Labels& labels, const Frame& then) {
  const auto measure = [&](Vec from, Vec to) {
    canvas.ring(from, kPlayerRadius, colour::kWalkable, 1);
    canvas.line(from, to, faded(colour::kWalkable, 0.7F), 1);
    const std::string words = fmt::format("{:.2f} m", glm::length(to - from));
    if (const auto corner =
            labels.place(canvas.at(from), canvas.length(kPlayerRadius), ImGui::CalcTextSize(words.c_str()), 2))
      canvas.list.AddText(*corner, colour::kWalkable, words.c_str());
  };
  measure(then.player.position, scene.frame.player.position);
  const FollowerFrame* was = then.find(scene.moment.selected());
  if (was != nullptr && scene.selected() != nullptr) measure(was->position(), scene.selected()->position());
}

void draw_labels(const Canvas& canvas, const Scene& scene, Labels& labels) {
  const Moment& moment = scene.moment;
  keep_clear(labels, canvas, scene.frame.player.position, kPlayerRadius);
  for (const FollowerFrame& follower : scene.frame.followers)
    keep_clear(labels, canvas, follower.position(), moment.body_radius(follower.follower));
  for (const FollowerFrame* follower : by_importance(scene)) {
    draw_name_tag(canvas.list, labels, scene, *follower, canvas.at(follower->position()),
                  canvas.length(moment.body_radius(follower->follower)) + px(6));
  }
  if (const auto& ruler = moment.transport.ruler; ruler && *ruler < scene.take.size())
    draw_ruler(canvas, scene, labels, scene.take.frame(*ruler));
  if (scene.selected() != nullptr && scene.overlays.rings)
    label_rings(canvas, labels, scene.frame.player.position, scene.selected()->why);
}

}  // namespace

const FollowerFrame* follower_at(const Scene& scene, const Canvas& canvas, Vec point) {
  const auto gap = [&](const FollowerFrame& follower) { return glm::length(follower.position() - point); };
  const auto nearest = std::ranges::min_element(scene.frame.followers, {}, gap);
  const double reach = std::max(0.45, px(8) / canvas.pixels_per_metre());  // m
  return nearest != scene.frame.followers.end() && gap(*nearest) < reach ? &*nearest : nullptr;
}

void draw_scene(const Canvas& canvas, const Scene& scene, Labels& labels, Foresight& foresight) {
  const Overlays& overlays = scene.overlays;
  const PlayerFrame& player = scene.frame.player;
  const FollowerFrame* selected = scene.selected();
  if (overlays.grid) draw_grid(canvas);
  draw_level(canvas, scene);
  if (overlays.camera) draw_camera_cone(canvas, scene);
  if (overlays.walkable) draw_walkable_ground(canvas, scene);
  if (selected != nullptr && overlays.fan) draw_fan(canvas, selected->why);
  if (selected != nullptr && overlays.rings) {
    for (const auto& [name, radius, ink] : rings_of(selected->why))
      canvas.ring(player.position, radius, faded(ink, 0.45F), 1);
  }
  for (const Rival& rival : scene.ghosts) draw_rival(canvas, scene, labels, rival);
  if (overlays.trails) draw_paths(canvas, scene, scene.take, std::nullopt);
  if (selected != nullptr && overlays.ghost) {
    draw_body(canvas, to_vec(selected->why.seen_position), selected->why.seen_facing, kPlayerRadius,
              faded(colour::kPlayer, 0.25F));
  }
  for (const FollowerFrame& follower : scene.frame.followers) {
    if (overlays.orders) draw_order(canvas, scene, follower);
    if (overlays.slots && follower.why.state != KITE_STATE_TAKEN) draw_slot(canvas, follower, &follower == selected);
  }
  if (selected != nullptr && overlays.prediction) draw_prediction(canvas, scene, *selected, foresight);
  if (selected != nullptr && overlays.route) draw_route(canvas, *selected);
  if (overlays.velocities) draw_velocity(canvas, player.position, player.velocity, faded(colour::kPlayer, 0.8F), 1.5F);
  draw_body(canvas, player.position, player.facing, kPlayerRadius, colour::kPlayer);
  const std::vector<const FollowerFrame*> followers = by_importance(scene);
  for (auto one = followers.rbegin(); one != followers.rend(); ++one)
    draw_follower(canvas, scene, **one, *one == selected);
  if (selected != nullptr && overlays.spots) draw_spots(canvas, selected->why);
  draw_labels(canvas, scene, labels);
}

}  // namespace kite::sandbox
