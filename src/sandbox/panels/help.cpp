// Every key, button and gesture, on one screen.
#include <span>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

struct Shortcut {
  const char* action;
  const char* keys;
  const char* pad = "";
};

constexpr std::array kDriving{Shortcut{"Walk", "W A S D, or the arrows", "Left stick, part way"},
                              Shortcut{"Run", "Hold Shift", "Left stick, all the way"},
                              Shortcut{"Sprint", "Hold F", "Right trigger"},
                              Shortcut{"Dash", "Space", "A (bottom button)"},
                              Shortcut{"Teleport", "T", "Y (top button)"},
                              Shortcut{"Turn on the spot", "Q, E", "Shoulder buttons"},
                              Shortcut{"Turn the camera", "Z, X", "Right stick"},
                              Shortcut{"Explore, Town, Sneak, Combat", "1, 2, 3, 4", "D-pad"},
                              Shortcut{"Tell them to follow; to wait", "G; H", "X (left button)"},
                              Shortcut{"Send them ahead", "J", "Press the right stick"},
                              Shortcut{"Have one lead the way", "B", "B (right button)"},
                              Shortcut{"Play or pause", "P", "Start button"}};

constexpr std::array kEditing{Shortcut{"Select a follower", "Click it"},
                              Shortcut{"Give an order for a place", "Right-click the ground"},
                              Shortcut{"From above; the game view; both", "V"},
                              Shortcut{"Pan; zoom; follow the player", "Drag; scroll; C"},
                              Shortcut{"Type a value", "Ctrl+click its slider"},
                              Shortcut{"Edit the level", "L"},
                              Shortcut{"Undo; redo", "Ctrl+Z; Ctrl+Y"},
                              Shortcut{"Open any file", "Ctrl+O, or drop it on the window"},
                              Shortcut{"Save; save the level; the recording", "Ctrl+S; Ctrl+L; Ctrl+R"},
                              Shortcut{"Export for the game", "Ctrl+E"}};

constexpr std::array kTimeline{Shortcut{"Record", "R"},
                               Shortcut{"Replay; back to live", "Home; End"},
                               Shortcut{"One tick back; on", "Comma; full stop"},
                               Shortcut{"Previous; next transition or mark", "[ ; ]"},
                               Shortcut{"Add a mark", "M"},
                               Shortcut{"Set the loop's start; end", "I; O"},
                               Shortcut{"Loop on or off (at first, the last 6 s)", "K"},
                               Shortcut{"Take over from a past moment", "Steer while looking at it"},
                               Shortcut{"Skip ahead in the tour", "N"}};

constexpr std::array kPlots{Shortcut{"Go to a moment", "Drag"}, Shortcut{"Select the loop", "Shift+drag"},
                            Shortcut{"Place the measuring cursor", "Right-drag"},
                            Shortcut{"Remove the measuring cursor", "Right-click"}, Shortcut{"Zoom", "Scroll"}};

// The width is at the base scale.
void draw_section(const char* title, std::span<const Shortcut> shortcuts, float width) {
  const bool has_pad = *shortcuts.front().pad != '\0';
  text(title, colour::kAccent);
  if (!ImGui::BeginTable(title, has_pad ? 3 : 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX, {px(width), 0}))
    return;
  ImGui::TableSetupColumn("action", ImGuiTableColumnFlags_WidthFixed, px(232));
  if (has_pad) ImGui::TableSetupColumn("keys", ImGuiTableColumnFlags_WidthFixed, px(155));
  for (const Shortcut& shortcut : shortcuts) {
    ImGui::TableNextColumn();
    text(shortcut.action);
    ImGui::TableNextColumn();
    text(shortcut.keys, colour::kSlot);
    if (!has_pad) continue;
    ImGui::TableNextColumn();
    text(shortcut.pad, colour::kMuted);
  }
  ImGui::EndTable();
  ImGui::Spacing();
}

}  // namespace

bool draw_help() {
  constexpr float kLeftWidth = 570;
  constexpr float kRightWidth = 430;
  if (!begin_dialog("Controls")) return true;
  ImGui::BeginGroup();
  draw_section("Driving", kDriving, kLeftWidth);
  draw_section("Editing", kEditing, kLeftWidth);
  ImGui::EndGroup();
  if (ImGui::GetIO().DisplaySize.x > px(kLeftWidth + kRightWidth + 60)) ImGui::SameLine(0, px(20));
  ImGui::BeginGroup();
  draw_section("Timeline", kTimeline, kRightWidth);
  draw_section("In the plots", kPlots, kRightWidth);
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + px(kRightWidth));
  text(
      "Steering goes by where keys are, as on a US keyboard. Where your layout has a shortcut's letter on a steering "
      "key, hold Alt with it.",
      colour::kMuted);
  ImGui::PopTextWrapPos();
  ImGui::EndGroup();
  const bool closed = button("Close") || ImGui::IsKeyPressed(ImGuiKey_Escape) ||
                      (ImGui::IsKeyPressed(ImGuiKey_F1, false) && !ImGui::IsWindowAppearing());
  ImGui::SameLine(0, px(12));
  text(tr("Kite {}, after AshYang-right's article 让 NPC 跟随得更自然（上）.", kite_version()), colour::kMuted);
  if (closed) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return !closed;
}

}  // namespace kite::sandbox
