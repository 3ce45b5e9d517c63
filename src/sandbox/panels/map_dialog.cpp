// Choosing which of a map's layers are walls, and how large its cells are; or a navmesh's axes and units.
#include <algorithm>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

constexpr float kPreviewSide = 380;
constexpr float kListWidth = 440;

void draw_sources(MapChoice& choice, float height) {
  ImGui::BeginChild("sources", {px(kListWidth), height}, ImGuiChildFlags_None, ImGuiWindowFlags_HorizontalScrollbar);
  for (lab::WallSource& source : choice.sources) {
    ImGui::PushID(&source);
    if (ImGui::Checkbox(plain_label(typed_name(source.rule)).c_str(), &source.taken)) choice.rule.clear();
    mark_item(source.rule);
    ImGui::SameLine();
    text(source.summary, colour::kMuted);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

// The room for the messages is kept, so that the boxes do not move from under the mouse.
void draw_layers(MapChoice& choice, MapPreview& preview) {
  const float side = std::min(px(kPreviewSide), ImGui::GetIO().DisplaySize.y * 0.5F);
  text("Tick what blocks the way.", colour::kMuted);
  draw_sources(choice, side);
  ImGui::SameLine();
  const MapPreview::Picture* picture = preview.of(choice);
  static const MapPreview::Picture blank;
  if (picture == nullptr) picture = &blank;
  draw_map_picture(picture->opened, {side, side});
  ImGui::BeginChild("messages", {px(kListWidth) + side, 3 * ImGui::GetTextLineHeightWithSpacing()});
  if (!picture->refusal.empty()) wrapped_text(picture->refusal, colour::kError);
  for (const std::string& warning : picture->warnings) wrapped_text(warning, colour::kWarning);
  ImGui::EndChild();
}

// Each of `words` is a label and the option's text, which is empty for a guess.
void draw_option(const char* label, std::string& option,
                 std::initializer_list<std::pair<const char*, const char*>> words) {
  const auto* chosen = std::ranges::find_if(words, [&](const auto& word) { return word.second == option; });
  ImGui::SetNextItemWidth(px(220));
  if (!ImGui::BeginCombo(control_label(label).c_str(),
                         chosen == words.end() ? option.c_str() : tr(chosen->first).c_str()))
    return mark_item(label);
  for (const auto& [name, value] : words) {
    if (choice(name, value == option)) option = value;
  }
  ImGui::EndCombo();
}

void draw_mesh_options(lab::MeshOptions& options) {
  draw_option(
      "Axes", options.axes,
      {{"Guess", ""}, {"Y up", "x,-z"}, {"Y up, mirrored", "x,z"}, {"Z up", "x,y"}, {"Z up, mirrored", "x,-y"}});
  draw_option("Units", options.unit, {{"Guess", ""}, {"Metres", "m"}, {"Centimetres", "cm"}});
  double radius = options.radius.value_or(lab::NavMesh{}.radius);
  ImGui::SetNextItemWidth(px(90));
  if (ImGui::InputDouble(control_label("m of agent radius that it was baked for").c_str(), &radius, 0, 0, "%g"))
    options.radius = radius;
  mark_item("Baked radius");
}

}  // namespace

void draw_map_dialog(Workspace& workspace, MapChoice& choice) {
  Opener& opener = workspace.opener;
  if (!begin_dialog("Import a map")) return;
  heading(lab::to_text(choice.path.filename()));
  if (!choice.sources.empty()) draw_layers(choice, workspace.map_preview);
  if (choice.mesh) {
    draw_mesh_options(*choice.mesh);
  } else {
    ImGui::SetNextItemWidth(px(90));
    ImGui::InputDouble(control_label("metres a tile or cell").c_str(), &choice.cell_size, 0, 0, "%g");
    mark_item("Cell size");
  }
  if (!choice.refusal.empty()) {
    ImGui::PushTextWrapPos(px(560));
    text(choice.refusal, colour::kError);
    ImGui::PopTextWrapPos();
  }
  const bool tried = button("Import");
  const bool imported = tried && opener.import_map(choice);
  if (tried && !imported) choice.refusal = workspace.notices.list.back().text;
  ImGui::SameLine();
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || imported) {
    opener.map_choice.reset();
    workspace.map_preview.forget();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
