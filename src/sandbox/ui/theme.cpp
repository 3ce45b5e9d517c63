#include "sandbox/ui/theme.hpp"

#include <implot.h>

#include <algorithm>
#include <cmath>

#include "lab/io/files.hpp"

namespace kite::sandbox {
namespace {

constexpr float kFontSize = 17;  // of the whole line; this font's letters fill less of it than most

float& ui_scale() {
  static float chosen = 1;
  return chosen;
}

void paint(ImGuiStyle& style, ImU32 colour, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

ImGuiStyle base_style() {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 2};
  style.ItemSpacing = {6, 4};
  style.FrameRounding = style.GrabRounding = 4;
  style.ChildRounding = style.PopupRounding = 6;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 7;
  style.WindowBorderSize = 0;
  style.SeparatorTextBorderSize = 1;
  style.DisabledAlpha = 0.7F;

  paint(style, colour::kText, {ImGuiCol_Text});
  paint(style, colour::kMuted, {ImGuiCol_TextDisabled});
  paint(style, colour::kBackdrop, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  paint(style, colour::kPanel, {ImGuiCol_ChildBg});
  paint(style, rgb(0x222935), {ImGuiCol_PopupBg, ImGuiCol_Header});
  paint(style, colour::kControl,
        {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  paint(style, rgb(0x394454),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab,
         ImGuiCol_Border});
  paint(style, rgb(0x45536A), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
  paint(style, colour::kAccent, {ImGuiCol_CheckMark});
  paint(style, 0, {ImGuiCol_Tab});
  paint(style, rgb(0x394454), {ImGuiCol_TabHovered, ImGuiCol_TabSelected});
  paint(style, 0, {ImGuiCol_ScrollbarBg});
  paint(style, faded(colour::kBackdrop, 0.6F), {ImGuiCol_ModalWindowDimBg});
  return style;
}

void style_plots() {
  ImPlotStyle& style = ImPlot::GetStyle();
  style.PlotPadding = {px(2), px(2)};
  style.PlotMinSize = {1, 1};
  style.LabelPadding = {px(4), 0};
  style.PlotBorderSize = 0;
  style.MajorTickLen = style.MinorTickLen = {0, 0};
  style.MinorAlpha = 1;
  style.Colors[ImPlotCol_FrameBg] = {0, 0, 0, 0};
  style.Colors[ImPlotCol_PlotBg] = ImGui::ColorConvertU32ToFloat4(colour::kGround);
  style.Colors[ImPlotCol_AxisText] = ImGui::ColorConvertU32ToFloat4(colour::kMuted);
  style.Colors[ImPlotCol_AxisGrid] = {1, 1, 1, 0.06F};
}

}  // namespace

void load_font() {
  const lab::Path font = lab::shipped_folder() / "fonts" / "kite-sans.ttf";
  std::error_code ignored;
  // Without it, ImGui's own font keeps the sandbox usable.
  if (std::filesystem::exists(font, ignored))
    ImGui::GetIO().Fonts->AddFontFromFileTTF(lab::to_text(font).c_str(), kFontSize);
}

void set_ui_scale(float scale) { ui_scale() = scale; }

void apply_theme(ImVec2 window_size) {
  // A larger window gets both larger text and more room.
  const float fit = std::min(window_size.x / 1280, window_size.y / 720);
  const float wanted = ui_scale() * std::max(1.0F, std::round(8 * std::pow(fit, 0.7F)) / 8);
  // The layout needs this much room at the base scale, so a small window gets smaller text.
  const float most = std::floor(8 * std::min(window_size.x / 850, window_size.y / 480)) / 8;
  const float scale = std::min(wanted, std::max(0.75F, most));
  ImGuiStyle& style = ImGui::GetStyle();
  if (style.FontSizeBase == kFontSize && style.FontScaleMain == scale) return;
  const bool smooth = style.AntiAliasedLines;
  style = base_style();
  style.ScaleAllSizes(scale);
  // ImGui rounds sizes down, which below 100% would take these to nothing.
  for (float* least : {&style.WindowBorderHoverPadding, &style.SeparatorTextBorderSize})
    *least = std::max(1.0F, *least);
  style.AntiAliasedLines = style.AntiAliasedFill = smooth;
  style.FontSizeBase = kFontSize;
  style.FontScaleMain = scale;
  style_plots();
}

float px(float length) { return length * ImGui::GetStyle().FontScaleMain; }

}  // namespace kite::sandbox
