// A member's name, figure, height and colour.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

constexpr float kCardColumn = 70;
constexpr float kCardWidth = 200;

void begin_card_row(const char* label) {
  ImGui::AlignTextToFramePadding();
  text(label, colour::kMuted);
  ImGui::SameLine(px(kCardColumn));
  ImGui::SetNextItemWidth(px(kCardWidth));
}

void choose_colour(std::uint32_t& chosen) {
  for (const std::uint32_t hex : lab::kMemberColours) {
    ImGui::PushID(static_cast<int>(hex));
    if (ImGui::ColorButton("colour", ImGui::ColorConvertU32ToFloat4(rgb(hex)), ImGuiColorEditFlags_NoTooltip))
      chosen = hex;
    if (hex == chosen)
      ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::kText, px(4), 0,
                                          px(2));
    ImGui::PopID();
    ImGui::SameLine(0, px(4));
  }
  ImGui::NewLine();
}

}  // namespace

void draw_member_card(PartyEditor& party) {
  std::string name = party.member().name;
  begin_card_row("Name");
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  if (ImGui::InputText("##member", &name, ImGuiInputTextFlags_AutoSelectAll)) party.set_name(name);
  mark_item("Member's name");
  if (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter)) ImGui::CloseCurrentPopup();

  lab::Look look = party.member().look;
  begin_card_row("Figure");
  for (const auto& [label, figure] :
       {std::pair{"Two legs", lab::Figure::kBiped}, {"Four legs", lab::Figure::kQuadruped}}) {
    if (ImGui::RadioButton(control_label(label).c_str(), look.figure == figure)) look.figure = figure;
    mark_item(label);
    ImGui::SameLine();
  }
  ImGui::NewLine();
  begin_card_row("Height");
  double height = look.height;
  if (slider("Height", height, 0.4, 2.6, "%.2f m") && !std::isnan(height))
    look.height = std::clamp(height, lab::kLeastHeight, lab::kMostHeight);
  begin_card_row("Colour");
  choose_colour(look.colour);
  if (look != party.member().look) party.set_look(look);
}

}  // namespace kite::sandbox
