#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

void draw_earlier_takes(Workspace& workspace) {
  Session& session = workspace.session;
  const std::vector<std::shared_ptr<KeptTake>>& takes = session.kept_takes();
  if (!begin_menu("Earlier takes", !takes.empty())) return;
  for (std::size_t index = takes.size(); index-- > 0;) {
    const lab::Take& take = takes[index]->take;
    const std::string name = take.title.empty() ? fmt::format("Take {}", index + 1) : workspace.take_name(take.title);
    const std::string length = clock_text(static_cast<double>(take.last_tick()) / take.hz);
    ImGui::PushID(static_cast<int>(index));
    if (menu_item(takes[index]->is_unsaved ? fmt::format("{}, not yet saved", name) : name, length.c_str()))
      session.show_kept(index);
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void draw_file_menu(Desk& desk) {
  Workspace& workspace = desk.workspace;
  if (menu_item("Open...", "Ctrl+O")) ask_to_open(desk);
  if (begin_menu("Open recent", !workspace.settings.recent_files.empty())) {
    const std::vector<lab::Path> recent = workspace.settings.recent_files;  // opening one reorders them
    for (const lab::Path& path : recent) {
      if (menu_item(verbatim(lab::to_text(path)))) workspace.open(path);
    }
    ImGui::EndMenu();
  }
  ImGui::Separator();
  if (menu_item("Save preset", "Ctrl+S")) save_preset(desk);
  if (menu_item("Save preset as...", "Ctrl+Shift+S")) ask_to_save_preset(desk);
  if (menu_item("Export preset for the game...", "Ctrl+E")) ask_to_export_preset(desk);
  ImGui::Separator();
  if (menu_item("New level")) workspace.new_level();
  if (menu_item("Save level", "Ctrl+L")) save_level(desk);
  if (menu_item("Save level as...")) ask_to_save_level(desk);
  const std::optional<MapChoice>& map = desk.session.stage.level().imported_from();
  if (menu_item(map && map->mesh ? "Navmesh's axes and units..." : "Map's walls and cell size...", nullptr,
                map.has_value()))
    workspace.map_choice = map;
  ImGui::Separator();
  if (menu_item("Save recording...", "Ctrl+R")) ask_to_save_recording(desk);
  draw_earlier_takes(workspace);
  ImGui::Separator();
  if (menu_item("Quit", "Ctrl+Q")) workspace.quit();
}

void draw_edit_menu(Desk& desk) {
  Stage& stage = desk.session.stage;
  desk.workspace.attempt([&] {
    if (menu_item("Undo", "Ctrl+Z", desk.session.history().can_undo())) desk.session.undo();
    if (menu_item("Redo", "Ctrl+Y", desk.session.history().can_redo())) desk.session.redo();
    ImGui::Separator();
    if (menu_item(desk.is_editing() ? "Close the level editor" : "Edit the level", "L")) toggle_editor(desk);
    if (menu_item("Restart at the spawn")) desk.session.enter(stage.level());
  });
  ImGui::Separator();
  if (menu_item("Revert preset", nullptr, stage.document().is_modified())) desk.workspace.revert_preset();
  if (menu_item("Reset the player's movement", nullptr, stage.own_tuning() != lab::PlayerTuning()))
    stage.set_tuning({});
}

void draw_view_menu(Desk& desk) {
  draw_overlay_switches(desk.overlays);
  ImGui::Separator();
  if (menu_choice("Centre on the player", desk.camera.follows, "C")) desk.camera.follows = !desk.camera.follows;
  if (menu_item("Reset view")) desk.camera = {};
  ImGui::Separator();
  draw_preferences(desk);
}

void draw_help_menu(Desk& desk) {
  if (menu_item("Controls and about", "F1")) desk.shows_help = true;
  if (menu_item("Play the tour")) desk.workspace.play_tour();
}

}  // namespace

void draw_overlay_switches(Overlays& overlays) {
  checkbox("Fan", overlays.fan,
           "The slot lies on this fan's edge. It is wide at rest, and closes and lengthens with speed.");
  checkbox("Min and Max rings", overlays.rings,
           "The follower rests on the inner ring, and catches up at once beyond the outer one.");
  checkbox("Slots", overlays.slots, "Solid: where the follower wants to be. Hollow: the same place on the other side.");
  checkbox("Delayed ghost", overlays.ghost, "The player as the follower sees them, τ late.");
  checkbox("Velocities", overlays.velocities,
           "Arrows show half a second of travel. The thin one is the velocity that the follower wants.");
  checkbox("Trails", overlays.trails, "The last few seconds, coloured by state.");
  checkbox("Personal space", overlays.personal_space,
           "The gap that followers dodge to keep. It lights up while one is dodging.");
  checkbox("Walkable ground", overlays.walkable, "The edge of where the selected follower's centre can be.");
  checkbox("Route", overlays.route,
           "The corners that the selected follower is making for, when it cannot go straight.");
  checkbox("Orders", overlays.orders, "Where each follower was sent, and the route that a leader takes.");
  checkbox("Gaze", overlays.gaze, "Where each follower's head points.");
  checkbox("Predicted path", overlays.prediction,
           "Where animators are told that the selected follower will be, for the next 1.5 s.");
  checkbox("Candidate spots", overlays.spots, "The places that the selected follower considered, and why each lost.");
  checkbox("Camera cone", overlays.camera, "What the over-the-shoulder camera takes in.");
  checkbox("Handles", overlays.handles, "Drag them to set Min, Max and the fan's angles.");
  checkbox("Grid", overlays.grid, "One-metre squares.");
}

void draw_menus(Desk& desk) {
  for (const auto& [label, draw] : {std::pair{"File", &draw_file_menu},
                                    {"Edit", &draw_edit_menu},
                                    {"View", &draw_view_menu},
                                    {"Judge", &draw_judge_menu},
                                    {"Share", &draw_share_menu},
                                    {"Help", &draw_help_menu}}) {
    if (!begin_menu(label)) continue;
    draw(desk);
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndMenu();
  }
}

}  // namespace kite::sandbox
