// Small pieces that the panels share. They take English and show the chosen language; ids and landmarks stay English.
#pragma once

#include <map>
#include <span>
#include <string>

#include "sandbox/language/language.hpp"
#include "sandbox/ui/theme.hpp"

namespace kite::sandbox {

// Where named controls were last drawn, so that tests can put the real mouse on them.
using Landmarks = std::map<std::string, ImVec4>;  // left, top, right, bottom
Landmarks& landmarks();
void mark_item(const std::string& name);

// Text that a user typed, safe as a label of one line: ImGui would hide all that follows "##".
std::string plain_label(std::string text);
// Translated for one of ImGui's own controls, with an id that outlasts a change of language.
std::string tr_label(const std::string& label);
// Of a label as it is shown, in pixels.
float tr_width(const std::string& label);
// Translated, for drawing with this wrap width. Chinese comes broken into lines, as ImGui looks for spaces.
std::string tr_wrapped(const std::string& words, float width);

void text(const std::string& words, ImU32 colour = colour::kText);
void wrapped_text(const std::string& words, ImU32 colour = colour::kText);
void heading(const std::string& words);
// For the last item.
void tooltip(const std::string& words);

bool button(const std::string& label, const std::string& help = "");
bool checkbox(const std::string& label, bool& value, const std::string& help = "");
// A row of a list or a combo box.
bool choice(const std::string& label, bool selected = false, const std::string& help = "");
// If this gives true, end it with ImGui::EndTabItem().
bool begin_tab(const std::string& label, bool bring_forward = false);
// Tabs that share the line, in smaller letters if they must.
void tab_row(std::span<const char* const> labels, std::string& shown);
bool menu_item(const std::string& label, const char* shortcut = nullptr, bool enabled = true);
bool menu_choice(const std::string& label, bool ticked, const char* shortcut = nullptr);
bool begin_menu(const std::string& label, bool enabled = true);

// A slider that fills from the left, with no grip to cover its digits. Gives whether the value changed.
bool slider(const std::string& id, double& value, double low, double high, const std::string& format,
            ImGuiSliderFlags flags = 0);
// A box that shows `shown` and drops a list down. If this gives true, end it with ImGui::EndCombo().
bool begin_list(const std::string& name, const std::string& shown, float width);
// A bar, and a Cancel button. Gives whether that was pressed.
bool progress_bar(double share);
// Whether a text field has the keys, or a list or menu is open. Dear ImGui's own flag for the first comes a frame late.
bool is_typing();
bool has_open_list();
// Esc closes the list or menu on top, and then does nothing else. Gives whether it did. Call before any is drawn.
bool close_list_on_escape();

// A modal window in the middle of the screen. If this gives true, end it with ImGui::EndPopup().
bool begin_dialog(const char* title);

enum class Icon { kPlay, kPause, kStepBack, kStepForward, kRestart, kRecord, kStop };
// The label is shown only if `labelled`, and always names the landmark.
bool icon_button(Icon icon, const std::string& label, const std::string& help, bool labelled = false);

// A bar to drag. `size` is that of the pane before it, or with `sign` = -1 the pane after it, at the base scale.
void splitter(const char* id, bool upright, float length, float& size, float sign);
void draw_arrow(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float thickness);
// A state's name on its colour.
ImVec2 badge_size(kite_state state);
void draw_badge(ImDrawList& list, ImVec2 corner, kite_state state);
// Such as "1:05.20" or "2:01:05.20".
std::string clock_text(double seconds);
void draw_centred_text(ImDrawList& list, ImVec2 centre, ImU32 colour, const std::string& words);

}  // namespace kite::sandbox
