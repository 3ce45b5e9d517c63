#include "sandbox/ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace kite::sandbox {
namespace {

void draw_icon(ImDrawList& list, Icon icon, ImVec2 centre, float size) {
  const auto at = [&](float x, float y) { return centre + ImVec2(x, y) * size; };
  const auto bar = [&](float left, float right) { list.AddRectFilled(at(left, -1), at(right, 1), colour::kText); };
  const auto triangle = [&](float base, float tip) {
    const float way = tip > base ? 1.0F : -1.0F;  // clockwise either way, for smooth edges
    list.AddTriangleFilled(at(base, -way), at(tip, 0), at(base, way), colour::kText);
  };
  switch (icon) {
    case Icon::kPlay:
      return triangle(-0.7F, 1);
    case Icon::kPause:
      bar(-0.8F, -0.2F);
      return bar(0.2F, 0.8F);
    case Icon::kStepBack:
      triangle(0.2F, -1);
      return bar(0.5F, 0.9F);
    case Icon::kStepForward:
      triangle(-0.2F, 1);
      return bar(-0.9F, -0.5F);
    case Icon::kRestart:
      triangle(1, -0.5F);
      return bar(-0.9F, -0.5F);
    case Icon::kRecord:
      return list.AddCircleFilled(centre, size, colour::kError);
    case Icon::kStop:
      return list.AddRectFilled(at(-0.9F, -0.9F), at(0.9F, 0.9F), colour::kError);
  }
}

// Chinese, Japanese and their punctuation, between any two of which a line may break.
bool is_wide(unsigned int letter) { return letter >= 0x2E80; }

bool may_break_between(unsigned int before, unsigned int after) {
  constexpr std::u32string_view kNeverFirst = U" ，。、；：！？）》”…°%,.;:!?)";
  constexpr std::u32string_view kNeverLast = U"（《“(";
  if (kNeverFirst.find(after) != std::u32string_view::npos || kNeverLast.find(before) != std::u32string_view::npos)
    return false;
  return before == ' ' || is_wide(before) || is_wide(after);
}

// The identity comes after "###", so that it is the same in every language.
std::string with_id(const std::string& shown, const std::string& id) {
  return shown + (shown.ends_with('#') ? " ###" : "###") + id;
}

}  // namespace

Landmarks& landmarks() {
  static Landmarks drawn;
  return drawn;
}

void mark_item(const std::string& name) {
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  landmarks()[name] = {low.x, low.y, high.x, high.y};
}

std::string plain_label(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  // A carriage return is drawn as nothing.
  for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##", at)) text.insert(at + 1, "\r");
  return text;
}

std::string control_label(const Label& label) { return with_id(plain_label(label.shown()), plain_label(label.id())); }

float label_width(const Label& label) { return ImGui::CalcTextSize(control_label(label).c_str(), nullptr, true).x; }

std::string wrapped_lines(const Label& words, float width) {
  std::string shown = words.shown();
  constexpr unsigned char kFirstWideByte = 0xE3;
  if (std::ranges::none_of(shown, [](unsigned char byte) { return byte >= kFirstWideByte; })) return shown;
  std::string lines;
  std::size_t line_start = 0;
  std::size_t last_break = 0;
  unsigned int before = 0;
  float used = 0;
  ImFontBaked& font = *ImGui::GetFontBaked();
  for (std::size_t at = 0; at < shown.size();) {
    unsigned int letter = 0;
    const auto bytes = static_cast<std::size_t>(ImTextCharFromUtf8(&letter, &shown[at], shown.data() + shown.size()));
    // A number keeps its unit.
    const bool is_unit = before == ' ' && at >= 2 && shown[at - 2] >= '0' && shown[at - 2] <= '9';
    if (may_break_between(before, letter) && !is_unit) last_break = lines.size();
    lines.append(shown, at, bytes);
    at += bytes;
    before = letter;
    used += font.GetCharAdvance(static_cast<ImWchar>(letter));
    if (letter == '\n') {
      line_start = lines.size();
      used = 0;
    } else if (used > width - 1 && letter != ' ' && last_break > line_start) {
      if (lines[last_break - 1] == ' ') lines.erase(--last_break, 1);
      lines.insert(last_break, 1, '\n');
      line_start = last_break + 1;
      used = ImGui::CalcTextSize(&lines[line_start]).x;
    }
  }
  return lines;
}

void text(const Label& words, ImU32 colour) {
  const float wrap_at = ImGui::GetCurrentWindowRead()->DC.TextWrapPos;
  const std::string shown =
      wrap_at < 0 ? words.shown()
                  : wrapped_lines(words, ImGui::CalcWrapWidthForPos(ImGui::GetCursorScreenPos(), wrap_at));
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(shown.c_str());
  ImGui::PopStyleColor();
}

void wrapped_text(const Label& words, ImU32 colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void heading(const Label& words) {
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 1.15F);
  text(words);
  ImGui::PopFont();
}

void tooltip(const Label& words) {
  if (words.id().empty() || ImGui::IsItemActive() || !ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(px(340));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool button(const Label& label, const Label& help) {
  const bool pressed = ImGui::Button(control_label(label).c_str());
  mark_item(label.id());
  tooltip(help);
  return pressed;
}

bool checkbox(const Label& label, bool& value, const Label& help) {
  const bool changed = ImGui::Checkbox(control_label(label).c_str(), &value);
  mark_item(label.id());
  tooltip(help);
  return changed;
}

bool choice(const Label& label, bool selected, const Label& help) {
  const bool chosen = ImGui::Selectable(control_label(label).c_str(), selected);
  mark_item(label.id());
  tooltip(help);
  return chosen;
}

bool begin_tab(const Label& label, bool bring_forward) {
  const bool open =
      ImGui::BeginTabItem(control_label(label).c_str(), nullptr, bring_forward ? ImGuiTabItemFlags_SetSelected : 0);
  mark_item(label.id() + " tab");
  return open;
}

void tab_row(std::span<const char* const> labels, std::string& shown) {
  const float room = ImGui::GetContentRegionAvail().x;
  const auto count = static_cast<float>(labels.size());
  float letters = 0;
  for (const char* label : labels) letters += label_width(label);
  const float scale = std::clamp((room - px(5) * count) / letters, 0.6F, 1.0F);
  const float padding = std::max(0.0F, room - letters * scale) / count;
  const float height = ImGui::GetFrameHeight();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const char* label : labels) {
    if (label != labels.front()) ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton(label, {label_width(label) * scale + padding, height})) shown = label;
    mark_item(std::string(label) + " tab");
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const bool is_shown = shown == label;
    list.AddRectFilled({low.x, high.y - px(is_shown ? 2 : 1)}, high, is_shown ? colour::kAccent : colour::kControl);
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * scale);
    draw_centred_text(list, (low + high) / 2 - ImVec2(0, px(1)),
                      is_shown || ImGui::IsItemHovered() ? colour::kText : colour::kMuted, label);
    ImGui::PopFont();
  }
}

bool menu_item(const Label& label, const char* shortcut, bool enabled) {
  const bool chosen = ImGui::MenuItem(control_label(label).c_str(), shortcut, false, enabled);
  mark_item(label.id());
  return chosen;
}

bool menu_choice(const Label& label, bool ticked, const char* shortcut) {
  const bool chosen = ImGui::MenuItem(control_label(label).c_str(), shortcut, ticked);
  mark_item(label.id());
  return chosen;
}

bool begin_menu(const Label& label, bool enabled) {
  const bool open = ImGui::BeginMenu(control_label(label).c_str(), enabled);
  if (!open) mark_item(label.id());
  return open;
}

bool slider(const std::string& id, double& value, double low, double high, const std::string& format,
            ImGuiSliderFlags flags) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float rounding = ImGui::GetStyle().FrameRounding;
  const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;  // the mouse's range stops short of the frame's ends
  const float filled =
      inset + (size.x - 2 * inset) * static_cast<float>(std::clamp((value - low) / (high - low), 0.0, 1.0));
  list.AddRectFilled(corner, corner + size, ImGui::GetColorU32(colour::kControl), rounding);
  list.AddRectFilled(corner, corner + ImVec2(filled, size.y), ImGui::GetColorU32(colour::kFill), rounding,
                     ImDrawFlags_RoundCornersLeft);
  for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive})
    ImGui::PushStyleColor(part, 0);
  for (const ImGuiCol part : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive})
    ImGui::PushStyleColor(part, faded(colour::kText, 0.08F));
  const bool changed =
      ImGui::SliderScalar(("##" + id).c_str(), ImGuiDataType_Double, &value, &low, &high, format.c_str(), flags);
  ImGui::PopStyleColor(5);
  mark_item(id);
  return changed;
}

bool begin_list(const std::string& name, const Label& shown, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::SetNextItemWidth(width);
  const ImVec2 end = corner + ImVec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
  landmarks()[name] = {corner.x, corner.y, end.x, end.y};
  return ImGui::BeginCombo(("##" + name).c_str(), plain_label(shown.shown()).c_str(), ImGuiComboFlags_HeightLargest);
}

bool progress_bar(double share) {
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, faded(colour::kAccent, 0.6F));
  ImGui::ProgressBar(static_cast<float>(share), {px(150), 0});
  ImGui::PopStyleColor();
  ImGui::SameLine();
  return button("Cancel");
}

bool is_typing() { return ImGui::GetIO().WantTextInput || ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr; }

bool has_open_list() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

bool close_list_on_escape() {
  const ImVector<ImGuiPopupData>& open = ImGui::GetCurrentContext()->OpenPopupStack;
  if (open.empty() || open.back().Window == nullptr || (open.back().Window->Flags & ImGuiWindowFlags_Modal) != 0 ||
      ImGui::GetIO().WantTextInput || !ImGui::IsKeyPressed(ImGuiKey_Escape, false))
    return false;
  ImGui::SetKeyOwner(ImGuiKey_Escape, open.back().PopupId, ImGuiInputFlags_LockUntilRelease);
  ImGui::ClosePopupToLevel(open.Size - 1, true);
  return true;
}

bool begin_dialog(const char* title) {
  const std::string label = control_label(title);
  ImGui::OpenPopup(label.c_str());
  ImGui::SetNextWindowSizeConstraints({0, 0}, ImGui::GetMainViewport()->Size);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  return ImGui::BeginPopupModal(label.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
}

bool icon_button(Icon icon, const Label& label, const Label& help, bool labelled) {
  const float side = ImGui::GetFrameHeight();
  const float width = side + px(4) + (labelled ? label_width(label) + px(6) : 0);
  const bool pressed = ImGui::Button(("##" + label.id()).c_str(), {width, side});
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  draw_icon(list, icon, corner + ImVec2(side / 2 + px(2), side / 2), px(5));
  if (labelled)
    list.AddText(corner + ImVec2(side + px(1), ImGui::GetStyle().FramePadding.y), colour::kText, label.shown().c_str());
  mark_item(label.id());
  tooltip(help);
  return pressed;
}

void splitter(const char* id, bool upright, float length, float& size, float sign) {
  ImGui::InvisibleButton(id, upright ? ImVec2(px(5), std::max(1.0F, length)) : ImVec2(std::max(1.0F, length), px(5)));
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            faded(colour::kAccent, 0.5F));
  const ImVec2 moved = ImGui::GetIO().MouseDelta;
  if (ImGui::IsItemActive()) size += sign * (upright ? moved.x : moved.y) / px(1);
}

void draw_arrow(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  const float head = px(4) + 2 * thickness;
  if (length < head) return;
  const ImVec2 back = (from - to) * (head / length);
  const ImVec2 across = ImVec2(-back.y, back.x) * 0.45F;
  list.AddLine(from - ImVec2(0.5F, 0.5F), to + back - ImVec2(0.5F, 0.5F), colour, thickness);
  list.AddTriangleFilled(to, to + back - across, to + back + across, colour);
}

ImVec2 badge_size(kite_state state) {
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * kSmallText);
  const ImVec2 size = ImGui::CalcTextSize(tr(kite_state_name(state)).c_str()) + ImVec2(px(10), px(1));
  ImGui::PopFont();
  return size;
}

void draw_badge(ImDrawList& list, ImVec2 corner, kite_state state) {
  const ImVec2 size = badge_size(state);
  list.AddRectFilled(corner, corner + size, state_colour(state), size.y / 2);
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * kSmallText);
  draw_centred_text(list, corner + size / 2, colour::kBackdrop, kite_state_name(state));
  ImGui::PopFont();
}

std::string clock_text(double seconds) {
  const long hundredths = std::lround(seconds * 100);
  const long minutes = hundredths / 6000;
  const std::string start =
      minutes < 60 ? std::to_string(minutes) : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
  return fmt::format("{}:{:02}.{:02}", start, hundredths / 100 % 60, hundredths % 100);
}

void draw_centred_text(ImDrawList& list, ImVec2 centre, ImU32 colour, const Label& words) {
  const std::string shown = words.shown();
  list.AddText(centre - ImGui::CalcTextSize(shown.c_str()) * 0.5F, colour, shown.c_str());
}

}  // namespace kite::sandbox
