// Beside the menus: which preset, which scenario, which level, how many followers.
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

bool begin_picker(const char* label, const std::string& shown, float width, bool is_modified = false) {
  ImGui::Dummy({px(2), 0});
  text(label, colour::kMuted);
  ImGui::SetNextItemWidth(px(width));
  ImGui::PushID(label);
  const bool open = ImGui::BeginCombo("##picker", plain_label(tr(shown) + (is_modified ? " *" : "")).c_str(),
                                      ImGuiComboFlags_HeightLargest);
  if (!open) {
    mark_item(label);
    ImGui::PopID();
  }
  return open;
}

void end_picker() {
  ImGui::EndCombo();
  ImGui::PopID();
}

bool pick(const std::string& label, const std::string& help) { return choice(label, false, help); }

void draw_preset_picker(Desk& desk) {
  const PresetDocument& document = desk.session.stage.document();
  if (!begin_picker("Preset", desk.workspace.preset_name(document.preset), 150, document.is_modified())) return;
  for (const lab::PresetFile& file : desk.workspace.presets) {
    if (pick(file.preset.name, file.preset.notes)) desk.workspace.open(file.path);
  }
  end_picker();
}

void draw_context_picker(Stage& stage) {
  if (!begin_picker("Context", kContexts.at(stage.party().context), 90)) return;
  for (std::size_t context = 0; context < kContexts.size(); ++context) {
    if (choice(
            kContexts.at(context), context == stage.party().context,
            "Each context has a preset of its own, and followers blend from one to the next (1 to 4, or the d-pad)."))
      stage.switch_context(context);
  }
  end_picker();
}

void draw_scenario_picker(Desk& desk) {
  const Stage& stage = desk.session.stage;
  const std::string live = stage.is_scripted() ? desk.workspace.take_name(stage.take().title) : "You drive";
  if (!begin_picker("Scenario", desk.session.is_replaying() ? "(replaying)" : live, 180)) return;
  if (pick("You drive", "Steer the player with the keyboard or a gamepad.")) desk.session.drive();
  if (pick("Guided tour", "One after another, with captions.")) desk.workspace.play_tour();
  ImGui::Separator();
  for (const lab::Scenario& scenario : desk.workspace.scenarios) {
    if (pick(scenario.name, scenario.notes)) desk.workspace.open(scenario.path);
  }
  end_picker();
}

void draw_level_picker(Desk& desk) {
  const LevelDocument& document = desk.session.stage.level();

  if (!begin_picker("Level", desk.session.is_replaying() ? "(replaying)" : desk.workspace.level_name(document), 130,
                    document.is_modified()))
    return;
  for (const ShippedLevel& level : desk.workspace.levels) {
    if (pick(level.name, level.notes)) desk.workspace.open(level.path);
  }
  ImGui::Separator();
  if (pick("Open a level or map...",
           "Kite, a navmesh (OBJ), Tiled, LDtk or Moving AI. You can also drop one on the window."))
    ask_to_open(desk);
  end_picker();
}

void draw_party_picker(Desk& desk) {
  if (!begin_picker("Followers", std::to_string(desk.session.setup().presets.size()), 56)) return;
  for (int count = 1; count <= KITE_MAX_FOLLOWERS; ++count) {
    if (pick(std::to_string(count), "")) desk.workspace.resize_party(count);
  }
  end_picker();
}

}  // namespace

void draw_toolbar(Desk& desk) {
  draw_context_picker(desk.session.stage);
  draw_preset_picker(desk);
  draw_scenario_picker(desk);
  draw_level_picker(desk);
  draw_party_picker(desk);
  if (desk.gamepad.empty()) return;
  text("Gamepad", colour::kMuted);
  tooltip(verbatim(desk.gamepad));
}

}  // namespace kite::sandbox
