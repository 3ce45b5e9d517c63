// The world's pane: the camera, the mouse, and the words laid over the scene.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/rival_style.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLongTake = 60;  // s; a shorter one is done too soon for its progress to be read

void glide_to(Camera& camera, const Canvas& canvas, Vec point) {
  constexpr double kLag = 0.12;  // s; a little, so that starts and stops can be felt
  const Vec offset = point - camera.centre;
  const bool out_of_sight = canvas.length(glm::length(offset)) > std::max(canvas.size.x, canvas.size.y) * 0.6F;
  camera.centre += offset * (out_of_sight ? 1 : 1 - std::exp(-ImGui::GetIO().DeltaTime / kLag));
}

// A loop is easier to read, and its handles to drag, in a view that holds still. So the view takes in a new loop whole,
// if that is not too far out, and stays on it while it fits.
Vec point_to_centre(Desk& desk, const Canvas& canvas) {
  constexpr double kMargin = 2.5;  // m round the player's path
  constexpr double kLeastZoom = 18;
  const Session& session = desk.session;
  const Take& take = session.original();
  const TickRange loop = session.range();
  const Vec player = desk.frame.player.position;
  const bool is_inside = session.tick() >= loop.first && session.tick() <= loop.last;
  if (!session.is_looping() || !is_inside || loop.last - loop.first > take.ticks_in(kLongTake)) return player;
  Vec low = player;
  Vec high = player;
  for (std::size_t tick = loop.first; tick <= loop.last; ++tick) {
    low = glm::min(low, take.frame(tick).player.position);
    high = glm::max(high, take.frame(tick).player.position);
  }
  const Vec zooms = Vec(canvas.size.x, canvas.size.y - px(60)) / (high - low + 2 * kMargin) / double{px(1)};
  const double fitting = std::min(zooms.x, zooms.y);
  if (!session.paused && std::exchange(desk.camera.framed, loop) != loop) {
    if (fitting >= kLeastZoom) desk.camera.zoom = std::min(desk.camera.zoom, fitting);
    desk.plot_seconds = std::max(2.0, 1.15 * (take.time_of(loop.last) - take.time_of(loop.first)));
  }
  return desk.camera.zoom <= fitting ? (low + high) / 2.0 : player;
}

void handle_mouse(Desk& desk, const Canvas& canvas) {
  const ImGuiIO& io = ImGui::GetIO();
  Camera& camera = desk.camera;
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(
      "ground", canvas.size,
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  mark_item("World");
  offer_orders(desk, canvas);
  const Vec pointed = canvas.ground_at(io.MousePos);
  if (desk.is_editing()) handle_editor_mouse(desk, canvas);
  if (!desk.is_editing() && desk.overlays.handles && drag_handles(desk, canvas)) return;
  const bool dragging = (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !desk.editor.is_pressed()) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (ImGui::IsItemActive() && dragging) {
    camera.follows = false;
    camera.centre += canvas.ground_at(io.MousePos - io.MouseDelta) - pointed;
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    camera.zoom = std::clamp(camera.zoom * std::pow(1.15, io.MouseWheel), 1.0, 300.0);
    if (!camera.follows) camera.centre += pointed - canvas.ground_at(io.MousePos);
  }
  if (!ImGui::IsItemClicked() || desk.editor.is_pressed()) return;
  if (const FollowerFrame* clicked = follower_at(desk, canvas, pointed))
    desk.session.stage.selected = clicked->follower;
}

std::pair<std::string, ImU32> status_of(const Workspace& workspace) {
  const Session& session = workspace.session;
  const std::string title = workspace.take_name(session.original().title);
  if (workspace.is_opening()) return {"Opening a long recording...", colour::kWarning};
  if (session.is_acting()) return {"You are the companion", colour::kError};
  if (session.comparison.has_what_if()) return {"What if", colour::kAccent};
  if (session.is_looping()) return {"Looping", colour::kAccent};
  if (session.is_replaying()) {
    const std::string what =
        session.original().title.empty() ? "Replay of your recording" : fmt::format("Replay of {}", title);
    return {session.shown_take_is_unsaved() ? fmt::format("{}, not yet saved", what) : what, colour::kWarning};
  }
  if (!session.is_live()) return {"Looking back", colour::kWarning};
  if (session.is_recording()) return {"Recording", colour::kError};
  if (session.tour_place() > 0)
    return {fmt::format("Tour {} of {}: {}", session.tour_place(), session.tour_length(), title), colour::kText};
  return {session.stage.is_scripted() ? title : "You drive", colour::kText};
}

const char* hint_for(const Session& session) {
  if (session.is_acting())
    return "P starts the player  ·  W A S D, or a stick, moves the companion  ·  then Judge > Fit";
  if (session.comparison.has_what_if())
    return "Grey is the take as it was  ·  Ctrl+Z undoes  ·  End goes back to live, with your new values";
  if (session.is_reviewing())
    return "Change any value to see this take redrawn  ·  K loops  ·  W A S D drives on from here";
  if (session.tour_place() > 0)
    return "Press W A S D, or move a stick, to take over  ·  N skips ahead  ·  F1 lists the controls";
  if (session.stage.is_scripted()) return "Press W A S D, or move a stick, to take over  ·  F1 lists the controls";
  return "W A S D walk  ·  Shift run  ·  Space dash  ·  Right-click orders  ·  K loops  ·  F1 more";
}

// On a dark patch, since walls may lie under it. Gives its size.
ImVec2 draw_label(const Canvas& canvas, ImVec2 at, const std::string& translated, ImU32 ink) {
  const float width = canvas.size.x - px(24);
  const ImVec2 size = ImGui::CalcTextSize(translated.c_str(), nullptr, false, width);
  canvas.list.AddRectFilled(at - ImVec2(px(4), 0), at + size + ImVec2(px(4), px(1)), faded(colour::kGround, 0.85F),
                            px(4));
  canvas.list.AddText(nullptr, 0, at, ink, translated.c_str(), nullptr, width);
  return size;
}

void draw_words(const Canvas& canvas, const Desk& desk) {
  const Session& session = desk.session;
  const auto [status, ink] = status_of(desk.workspace);
  ImVec2 pen = canvas.corner + ImVec2(px(12), px(7));
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 1.2F);
  pen.y += draw_label(canvas, pen, tr(session.paused ? fmt::format("{} (paused)", status) : status), ink).y + px(3);
  ImGui::PopFont();
  // The editor's tools are in the caption's place.
  if (!desk.is_editing() && !session.setup().caption.empty() && !session.comparison.side_by_side) {
    const std::string caption =
        tr_wrapped(desk.workspace.caption_text(session.setup().caption), canvas.size.x - px(24));
    pen.y += draw_label(canvas, pen, caption, colour::kSlot).y + px(3);
  }
  if (desk.is_editing()) pen.y = canvas.corner.y + desk.editor_bar_height;
  for (const Rival& rival : session.comparison.side_by_side ? std::vector<Rival>() : session.rivals())
    pen.x += draw_label(canvas, pen, tr(name_of(rival.label, rival.ghost_colour)), colour_of(rival)).x + px(14);
  const double progress = session.comparison.progress(session.original());
  const Take& take = session.original();
  if (progress < 1 && take.size() > take.ticks_in(kLongTake))
    draw_label(canvas, pen, tr(fmt::format("Preview; the exact run is {:.0f}% done", 100 * progress)), colour::kMuted);

  if (desk.sharing.is_busy()) return;  // an exported picture has no use for hints
  canvas.list.AddRectFilled(canvas.corner + ImVec2(0, canvas.size.y - px(28)), canvas.corner + canvas.size,
                            faded(colour::kGround, 0.8F));
  canvas.list.AddText(canvas.corner + ImVec2(px(12), canvas.size.y - px(24)), colour::kMuted,
                      tr(desk.is_editing() ? editor_hint(desk.editor) : hint_for(session)).c_str());
}

// One of `count` equal views that share the pane.
Canvas tile_of(const Canvas& pane, std::size_t index, std::size_t count) {
  const std::size_t columns = count <= 3 ? count : (count + 1) / 2;
  const std::size_t row = index / columns;
  const ImVec2 size{pane.size.x / static_cast<float>(columns), pane.size.y / (count <= 3 ? 1.0F : 2.0F)};
  return {pane.list, pane.corner + size * ImVec2(static_cast<float>(index % columns), static_cast<float>(row)), size,
          pane.camera};
}

void draw_rival_tiles(const Canvas& pane, const Desk& desk, const std::vector<Rival>& rivals) {
  for (std::size_t index = 0; index < rivals.size(); ++index) {
    const Canvas tile = tile_of(pane, index + 1, rivals.size() + 1);
    const Rival& rival = rivals[index];
    pane.list.PushClipRect(tile.corner, tile.corner + tile.size, true);
    draw_scene_of(tile, desk, rival);
    pane.list.AddRect(tile.corner, tile.corner + tile.size, colour::kBackdrop, 0, 0, px(4));
    const float below_buttons = tile.corner.y == pane.corner.y ? px(33) : px(7);
    draw_label(tile, tile.corner + ImVec2(px(12), below_buttons), tr(name_of(rival.label, rival.ghost_colour)),
               colour_of(rival));
    pane.list.PopClipRect();
  }
}

void draw_view_buttons(Desk& desk, const Canvas& canvas) {
  const float width =
      tr_width("Centre") + tr_width(desk.is_editing() ? "End editing" : "Edit level") + tr_width("Overlays");
  ImGui::SetCursorScreenPos(canvas.corner + ImVec2(canvas.size.x - width - px(76), px(7)));
  checkbox("Centre", desk.camera.follows, "Keep the player in the middle (C). Drag to pan, and scroll to zoom.");
  mark_item("Follow the player");
  ImGui::SameLine();
  if (button(desk.is_editing() ? "End editing" : "Edit level", "Draw walls, people, links and platforms (L)."))
    toggle_editor(desk);
  ImGui::SameLine();
  if (button("Overlays")) ImGui::OpenPopup("overlays");
  if (ImGui::BeginPopup("overlays")) {
    draw_overlay_switches(desk.overlays);
    ImGui::EndPopup();
  }
}

}  // namespace

void draw_world(Desk& desk) {
  const Canvas pane{*ImGui::GetWindowDrawList(), ImGui::GetWindowPos(), ImGui::GetWindowSize(), desk.camera};
  pane.list.AddRectFilled(pane.corner, pane.corner + pane.size, colour::kGround, px(6));
  landmarks()["World pane"] = {pane.corner.x, pane.corner.y, pane.corner.x + pane.size.x, pane.corner.y + pane.size.y};
  const std::vector<Rival> beside = desk.session.comparison.side_by_side ? desk.session.rivals() : std::vector<Rival>();
  draw_rival_tiles(pane, desk, beside);
  const Canvas canvas = tile_of(pane, 0, beside.size() + 1);
  ImGui::SetCursorScreenPos(canvas.corner);
  desk.editor.work_on(desk.session.stage.level().level());
  if (!desk.is_editing()) desk.editor.cancel();
  handle_mouse(desk, canvas);
  // A level's spawn may be far from where the view was left.
  if (desk.session.is_live() && desk.session.stage.entries() != desk.camera.entries_seen) {
    desk.camera = {desk.frame.player.position, desk.camera.zoom, true, desk.session.stage.entries(), {}};
  }
  if (desk.camera.follows) glide_to(desk.camera, canvas, point_to_centre(desk, canvas));
  pane.list.PushClipRect(canvas.corner, canvas.corner + canvas.size, true);
  draw_scene(canvas, desk);

  if (!desk.is_editing() && desk.overlays.handles) draw_handles(canvas, desk);
  pane.list.PopClipRect();
  if (desk.is_editing()) draw_editor(desk, canvas);
  draw_words(pane, desk);
  if (!desk.sharing.is_busy()) draw_view_buttons(desk, pane);
  draw_notices(desk);
}

}  // namespace kite::sandbox
