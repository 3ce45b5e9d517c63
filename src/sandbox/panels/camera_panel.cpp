// The game's camera: its rig, and what it makes of the selected follower.
#include <algorithm>

#include "lab/camera/game_camera.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/tuning/parameter_rows.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

std::pair<std::string, ImU32> verdict_of(const lab::Sighting& sighting) {
  const double turn = std::ceil(sighting.turn);
  if (sighting.blocks_view) return {tr("Blocks the view ahead"), colour::kError};
  if (sighting.hidden) return {tr("Hidden: turn {:.0f}°", turn), colour::kWarning};
  if (sighting.in_frame) return {tr("In frame"), colour::kText};
  return {tr("Out of frame: turn {:.0f}°", turn), colour::kMuted};
}

void draw_sighting(const Moment& moment, const lab::CameraRig& rig) {
  if (moment.selected_follower() == nullptr) return;
  const lab::Place place = moment.selected_follower()->place();
  const auto [words, ink] = verdict_of(lab::GameCamera(moment.take(), rig).sight(moment.tick(), place));
  text(words, ink);
  mark_item("Sighting");
  tooltip("What the camera makes of the selected follower, and how far it must turn to find it.");
}

void choose_rig(lab::CameraRig& rig) {
  const auto* const named = std::ranges::find(lab::kRigs, rig, &lab::NamedRig::rig);
  begin_row("Rig", "A camera to start from.");
  if (!begin_list("Rig", named != lab::kRigs.end() ? named->label : "Your own", -reset_width())) return;
  for (const lab::NamedRig& offer : lab::kRigs) {
    if (choice(offer.label, &offer == named)) rig = offer.rig;
  }
  ImGui::EndCombo();
}

void draw_rig_slider(lab::CameraRig& rig, const lab::RigField& field) {
  begin_row(field.label, field.help);
  const std::string format = std::string(field.unit == std::string_view("°") ? "%.0f" : "%.2f ") + field.unit;
  double value = rig.*field.member;
  slider(std::string("camera.") + field.key, value, field.lowest, field.highest, format, ImGuiSliderFlags_AlwaysClamp);
  if (!std::isnan(value)) rig.*field.member = value;
  tooltip(field.help);
}

}  // namespace

void draw_camera_panel(ProjectDocument& project, const Moment& moment, Settings& settings) {
  lab::CameraRig rig = project->camera;
  choose_rig(rig);
  for (const lab::RigField& field : lab::kRigFields) draw_rig_slider(rig, field);
  if (rig != project->camera) project.edit([&](Design& design) { design.camera = rig; });
  checkbox("Steer by the camera from above too", settings.steers_by_camera,
           "Forward is the way that the camera looks, as it always is in the game view, rather than up the map.");
  draw_sighting(moment, rig);
  wrapped_text("V shows the game view. Z and X, or the right stick, turn the camera.", colour::kMuted);
}

}  // namespace kite::sandbox
