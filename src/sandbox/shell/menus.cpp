#include "sandbox/language/language.hpp"
#include "sandbox/shell/desk.hpp"
#include "sandbox/workspace/at_stake.hpp"
#include "sandbox/world/overlay_switches.hpp"

namespace kite::sandbox {
namespace {

void draw_earlier_takes(Session& session, const Shelf& shelf) {
  const std::vector<SharedTake> takes = session.library.takes();
  if (!begin_menu("Earlier takes", !takes.empty())) return;
  for (std::size_t index = takes.size(); index-- > 0;) {
    const lab::Take& take = takes[index]->take;
    const std::string name = take.title.empty() ? tr("Take {}", index + 1) : shelf.take_name(take.title);
    const std::string length = clock_text(static_cast<double>(take.last_tick()) / take.hz);
    ImGui::PushID(static_cast<int>(index));
    if (menu_item(takes[index]->is_unsaved ? tr("{}, not yet saved", name) : name, length.c_str()))
      session.show(takes[index]);
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void draw_file_menu(Desk& desk) {
  Workspace& work = desk.workspace;
  FileCommands& files = desk.files;
  const auto key_if = [&](bool is_project, const char* keys) {
    return is_project == work.keeps_a_project() ? keys : nullptr;
  };
  if (menu_item("Open...", "Ctrl+O")) files.open();
  if (begin_menu("Open recent", !work.settings.recent_files.empty())) {
    const std::vector<lab::Path> recent = work.settings.recent_files;  // opening one reorders them
    for (const lab::Path& path : recent) {
      if (menu_item(lab::to_text(path))) work.opener.open_or_ask(path);
    }
    ImGui::EndMenu();
  }
  if (!work.recovery.list().empty() && menu_item("Unsaved work...")) work.recovery.is_offered = true;
  ImGui::Separator();
  if (menu_item("New project")) work.opener.new_project();
  if (menu_item("Save project", key_if(true, "Ctrl+S"))) files.save_project();
  if (menu_item("Save project as...", key_if(true, "Ctrl+Shift+S"))) files.save_project(true);
  if (menu_item("Export the party for the game...", key_if(true, "Ctrl+E"))) files.export_project();
  ImGui::Separator();
  if (menu_item("Save preset", key_if(false, "Ctrl+S"))) files.save_preset();
  if (menu_item("Save preset as...", key_if(false, "Ctrl+Shift+S"))) files.save_preset(true);
  if (menu_item("Export preset for the game...", key_if(false, "Ctrl+E"))) files.export_preset();
  ImGui::Separator();
  if (menu_choice("Export on every change", work.live_export.link() != nullptr)) files.toggle_live_export();
  ImGui::Separator();
  if (menu_item("New level")) work.opener.new_level();
  if (menu_item("Save level", "Ctrl+L")) files.save_level();
  if (menu_item("Save level as...")) files.save_level(true);
  const std::optional<MapChoice>& map = work.session.stage.level().imported_from();
  if (menu_item(map && map->mesh ? "Navmesh's axes and units..." : "Map's walls and cell size...", nullptr,
                map.has_value()))
    work.opener.map_choice = map;
  ImGui::Separator();
  if (menu_item("Log's units and encoding...", nullptr, work.opener.last_log.has_value()))
    work.opener.log_choice = work.opener.last_log;
  if (menu_item("Save recording...", "Ctrl+R")) files.save_recording();
  draw_earlier_takes(work.session, work.shelf);
  ImGui::Separator();
  if (menu_item("Quit", "Ctrl+Q")) quit(work);
}

void draw_edit_menu(Desk& desk) {
  Workspace& work = desk.workspace;
  work.notices.attempt([&] {
    if (menu_item("Undo", "Ctrl+Z", work.project.can_undo())) work.project.undo();
    if (menu_item("Redo", "Ctrl+Y", work.project.can_redo())) work.project.redo();
    ImGui::Separator();
    if (menu_item(desk.world.editor.is_open() ? "Close the level editor" : "Edit the level", "L"))
      desk.world.editor.toggle();
    if (menu_item("Restart at the spawn")) work.session.enter();
  });
  ImGui::Separator();
  if (begin_menu("Followers")) {
    for (int count = 1; count <= KITE_MAX_FOLLOWERS; ++count) {
      if (menu_choice(std::to_string(count), count == work.project->party.size())) resize_party(work, count);
    }
    ImGui::EndMenu();
  }
  if (menu_item("Reset the player's movement", nullptr, work.project->player != lab::PlayerTuning()))
    work.project.edit([](Design& design) { design.player = {}; });
}

void draw_view_menu(Desk& desk) {
  Settings& settings = desk.workspace.settings;
  for (const auto& [label, view] :
       {std::pair{"From above", View::kTop}, {"Game view", View::kGame}, {"Both views", View::kBoth}}) {
    if (menu_choice(label, settings.view == view, "V")) settings.view = view;
  }
  ImGui::Separator();
  if (begin_menu("Overlays")) {
    draw_overlay_switches(settings.overlays);
    ImGui::EndMenu();
  }
  TopView& top = desk.world.top;
  if (menu_choice("Centre on the player", top.follows, "C")) top.follows = !top.follows;
  if (menu_item("Reset view")) {
    top = {};
    settings.panes = {};
  }
  ImGui::Separator();
  if (draw_preferences(settings)) desk.workspace.store_settings();
}

void draw_judge_menu(Desk& desk) {
  if (menu_item("Scores")) desk.tabs.shown = "Scores";
  for (const auto& [label, tab] :
       {std::pair{"Check scenarios...", "Check"}, {"Fit to an example...", "Fit"}, {"Hunt for faults...", "Hunt"}}) {
    if (menu_item(label)) desk.judge.open_at(tab);
  }
  ImGui::Separator();
  bool& shown = desk.workspace.settings.overlays.safe_ranges;
  if (menu_choice("Safe ranges on the main sliders", shown)) shown = !shown;
}

void draw_sharing_menu(Desk& desk) {
  draw_share_menu(desk.sharing, desk.workspace.session.transport, desk.files.browser, desk.workspace.notices);
}

void draw_help_menu(Desk& desk) {
  if (menu_item("Controls and about", "F1")) desk.shows_help = true;
  if (menu_item("Play the tour")) desk.workspace.opener.play_tour();
}

}  // namespace

void draw_menus(Desk& desk) {
  for (const auto& [label, draw] : {std::pair{"File", &draw_file_menu},
                                    {"Edit", &draw_edit_menu},
                                    {"View", &draw_view_menu},
                                    {"Judge", &draw_judge_menu},
                                    {"Share", &draw_sharing_menu},
                                    {"Help", &draw_help_menu}}) {
    if (!begin_menu(label)) continue;
    draw(desk);
    ImGui::EndMenu();
  }
}

}  // namespace kite::sandbox
