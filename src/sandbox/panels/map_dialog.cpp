// Choosing which of a map's layers are walls, and how large its cells are.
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
    ImGui::Checkbox(plain_label(tr(typed_name(source.rule))).c_str(), &source.taken);
    mark_item(source.rule);
    ImGui::SameLine();
    text(source.summary, colour::kMuted);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace

void draw_map_dialog(Desk& desk, MapChoice& choice) {
  Workspace& workspace = desk.workspace;
  if (!begin_dialog("Import a map")) return;
  heading(verbatim(lab::to_text(choice.path.filename())));
  if (!choice.sources.empty()) draw_sources(choice.sources);
  ImGui::SetNextItemWidth(px(90));
  ImGui::InputDouble(tr_label("metres a tile or cell").c_str(), &choice.cell_size, 0, 0, "%g");
  mark_item("Cell size");
  if (!choice.refusal.empty()) {
    ImGui::PushTextWrapPos(px(560));
    text(choice.refusal, colour::kError);
    ImGui::PopTextWrapPos();
  }
  const bool tried = button("Import");
  const bool imported = tried && workspace.import_map(choice);
  if (tried && !imported) choice.refusal = workspace.notices.back().text;
  ImGui::SameLine();
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || imported) {
    workspace.map_choice.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
