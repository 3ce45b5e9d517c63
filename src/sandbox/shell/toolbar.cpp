#include "sandbox/language/language.hpp"
#include "sandbox/shell/desk.hpp"

namespace kite::sandbox {
namespace {

constexpr float kPickersWidth = 560;  // at the base scale, without their labels
constexpr std::array kPickerLabels{"Project", "Context", "Level", "Scenario"};

// A narrow window drops the labels, and then shrinks the pickers.
class Pickers {
 public:
  explicit Pickers(float room) : scale_(std::min(1.0F, (room - px(30)) / px(kPickersWidth))) {
    float labels = 0;
    for (const char* label : kPickerLabels) labels += label_width(label) + px(20);
    has_labels_ = room > px(kPickersWidth) + labels;
  }

  bool begin(const char* label, const std::string& shown, float width, bool is_modified = false) const {
    if (has_labels_) {
      ImGui::Dummy({px(2), 0});
      text(label, colour::kMuted);
    }
    const bool is_open = begin_list(label, shown + (is_modified ? " *" : ""), std::max(1.0F, px(width) * scale_));
    if (!is_open && !has_labels_) tooltip(label);
    return is_open;
  }

 private:
  float scale_;
  bool has_labels_;
};

void offer_own(Workspace& work, std::vector<ShelvedFile> Shelf::* files) {
  if (ImGui::IsWindowAppearing()) work.shelf.find_own(*work.project, work.project.path(), work.settings.recent_files);
  for (const ShelvedFile& file : work.shelf.*files) {
    ImGui::PushID(&file);
    if (choice(file.name, false, file.notes)) work.opener.open(file.path);
    ImGui::PopID();
  }
  if (!(work.shelf.*files).empty()) ImGui::Separator();
}

void draw_project_picker(const Pickers& pickers, Workspace& work, FileCommands& files) {
  const lab::Path& path = work.project.path();
  const std::string name = path.empty() ? tr("Untitled") : typed_name(lab::to_text(path.stem()));
  if (!pickers.begin("Project", name, 140, work.keeps_a_project() && work.project.is_modified())) return;
  offer_own(work, &Shelf::own_projects);
  if (choice("New project")) work.opener.new_project();
  if (choice("Open a project...")) files.open();
  if (choice("Save the project")) files.save_project();
  ImGui::EndCombo();
}

void draw_context_picker(const Pickers& pickers, const std::vector<lab::Context>& contexts, Session& session) {
  if (!pickers.begin("Context", context_name(contexts.at(session.selection.context)), 100)) return;
  for (std::size_t context = 0; context < contexts.size(); ++context) {
    if (choice(
            context_label(contexts[context]), context == session.selection.context,
            "A context is a layer of changes over each character, and followers blend into it (1 to 4, or the d-pad)."))
      session.switch_context(context);
  }
  ImGui::EndCombo();
}

void draw_level_picker(const Pickers& pickers, Workspace& work, FileCommands& files) {
  const Session& session = work.session;
  const LevelDocument& level = session.stage.level();
  if (!pickers.begin("Level", session.moment.is_replay() ? tr("(replaying)") : work.shelf.level_name(level), 140,
                     level.is_modified()))
    return;
  if (session.stage.is_visiting() && choice("Back to the project's level")) work.session.enter();
  offer_own(work, &Shelf::own_levels);
  for (const ShelvedFile& shipped : work.shelf.levels) {
    if (choice(shipped.name.c_str(), false, shipped.notes.c_str())) work.opener.open(shipped.path);
  }
  ImGui::Separator();
  if (choice("Open a level or map...", false,
             "Kite, a navmesh (OBJ), Tiled, LDtk or Moving AI. You can also drop one on the window."))
    files.open();
  ImGui::EndCombo();
}

void draw_scenario_picker(const Pickers& pickers, Workspace& work) {
  Session& session = work.session;
  const std::string live =
      session.stage.is_scripted() ? work.shelf.take_name(session.stage.take().title) : tr("You drive");
  if (!pickers.begin("Scenario", session.moment.is_replay() ? tr("(replaying)") : live, 180)) return;
  if (choice("You drive", false, "Steer the player with the keyboard or a gamepad, in the project's level."))
    session.stage.is_visiting() ? session.enter() : session.drive();
  if (choice("Guided tour", false, "One after another, with captions.")) work.opener.play_tour();
  ImGui::Separator();
  for (const lab::Path& own : std::vector(work.project->scenarios)) {
    if (choice(typed_name(lab::to_text(own.stem())))) work.opener.open(own);
  }
  for (const lab::Scenario& scenario : work.shelf.scenarios) {
    if (choice(scenario.name.c_str(), false, scenario.notes.c_str())) work.opener.open(scenario.path);
  }
  ImGui::EndCombo();
}

}  // namespace

void draw_toolbar(Workspace& workspace, FileCommands& files, const std::string& gamepad) {
  const Pickers pickers(ImGui::GetContentRegionAvail().x - (gamepad.empty() ? 0 : label_width("Gamepad") + px(8)));
  draw_project_picker(pickers, workspace, files);
  draw_context_picker(pickers, workspace.project->contexts, workspace.session);
  draw_level_picker(pickers, workspace, files);
  draw_scenario_picker(pickers, workspace);
  if (gamepad.empty()) return;
  text("Gamepad", colour::kMuted);
  tooltip(gamepad);
}

}  // namespace kite::sandbox
