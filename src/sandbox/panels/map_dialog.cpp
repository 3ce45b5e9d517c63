// Choosing which of a map's layers are walls, and how large its cells are; or a navmesh's axes and units.
#include <algorithm>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

void draw_sources(std::vector<lab::WallSource>& sources) {
  text("Tick what blocks the way.", colour::kMuted);
  const float rows = static_cast<float>(sources.size()) * ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild("sources", {px(560), std::min(rows, ImGui::GetIO().DisplaySize.y * 0.5F)});
  for (lab::WallSource& source : sources) {
    ImGui::PushID(&source);
    ImGui::Checkbox(plain_label(typed_name(source.rule)).c_str(), &source.taken);
    mark_item(source.rule);
    ImGui::SameLine();
    text(source.summary, colour::kMuted);
    ImGui::PopID();
  }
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

void draw_map_dialog(Opener& opener, MapChoice& choice, const Notices& notices) {
  if (!begin_dialog("Import a map")) return;
  heading(lab::to_text(choice.path.filename()));
  if (!choice.sources.empty()) draw_sources(choice.sources);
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
  if (tried && !imported) choice.refusal = notices.list.back().text;
  ImGui::SameLine();
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || imported) {
    opener.map_choice.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
