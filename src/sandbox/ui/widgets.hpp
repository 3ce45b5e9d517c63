// Small pieces that the panels share. A Label is a key, which they translate, or finished text, which they do not.
#pragma once

#include <map>
#include <span>
#include <string>

#include "sandbox/language/label.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/ui/theme.hpp"

namespace kite::sandbox {

// Where named controls were last drawn, so that tests can put the real mouse on them.
using Landmarks = std::map<std::string, ImVec4>;  // left, top, right, bottom
Landmarks& landmarks();
void mark_item(const std::string& name);

// Text that a user typed, safe as a label of one line: ImGui would hide all that follows "##".
std::string plain_label(std::string text);
// For one of ImGui's own controls, with an id that outlasts a change of language.
std::string control_label(const Label& label);
// Of a label as it is shown, in pixels.
float label_width(const Label& label);
// For drawing with this wrap width. Chinese comes broken into lines, as ImGui looks for spaces.
std::string wrapped_lines(const Label& words, float width);

void text(const Label& words, ImU32 colour = colour::kText);
void wrapped_text(const Label& words, ImU32 colour = colour::kText);
void heading(const Label& words);
// For the last item.
void tooltip(const Label& words);

bool button(const Label& label, const Label& help = "");
bool checkbox(const Label& label, bool& value, const Label& help = "");
// A row of a list or a combo box.
bool choice(const Label& label, bool selected = false, const Label& help = "");
// If this gives true, end it with ImGui::EndTabItem().
bool begin_tab(const Label& label, bool bring_forward = false);
// Tabs that share the line, in smaller letters if they must.
void tab_row(std::span<const char* const> labels, std::string& shown);
bool menu_item(const Label& label, const char* shortcut = nullptr, bool enabled = true);
bool menu_choice(const Label& label, bool ticked, const char* shortcut = nullptr);
bool begin_menu(const Label& label, bool enabled = true);

// A slider that fills from the left, with no grip to cover its digits. Gives whether the value changed.
bool slider(const std::string& id, double& value, double low, double high, const std::string& format,
            ImGuiSliderFlags flags = 0);
// A box that shows `shown` and drops a list down. If this gives true, end it with ImGui::EndCombo().
bool begin_list(const std::string& name, const Label& shown, float width);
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
bool icon_button(Icon icon, const Label& label, const Label& help, bool labelled = false);

// A bar to drag. `size` is that of the pane before it, or with `sign` = -1 the pane after it, at the base scale.
void splitter(const char* id, bool upright, float length, float& size, float sign);
void draw_arrow(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float thickness);
// A state's name on its colour.
ImVec2 badge_size(kite_state state);
void draw_badge(ImDrawList& list, ImVec2 corner, kite_state state);
// Such as "1:05.20" or "2:01:05.20".
std::string clock_text(double seconds);
void draw_centred_text(ImDrawList& list, ImVec2 centre, ImU32 colour, const Label& words);

}  // namespace kite::sandbox
