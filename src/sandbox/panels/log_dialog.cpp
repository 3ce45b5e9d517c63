// The options for reading a game's log, under the names that messages and the command line give them.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

void begin_log_row(const Label& label, const std::string& option) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  text(label);
  ImGui::TableNextColumn();
  text(option, colour::kMuted);
  ImGui::TableNextColumn();
  ImGui::SetNextItemWidth(px(240));
}

bool draw_log_text(const Label& label, const std::string& option, std::string& value, const char* example) {
  begin_log_row(label, option);
  const bool changed = ImGui::InputTextWithHint(("##" + option).c_str(), tr("such as {}", example).c_str(), &value);
  mark_item(option);
  return changed;
}

void draw_log_number(const Label& label, const std::string& option, double& value) {
  begin_log_row(label, option);
  ImGui::InputDouble(("##" + option).c_str(), &value, 0, 0, "%g");
  mark_item(option);
}

void draw_log_options(lab::LogOptions& options) {
  if (!ImGui::BeginTable("options", 3, ImGuiTableFlags_SizingFixedFit)) return;
  draw_log_text("Encoding", "--encoding", options.encoding, "GBK");
  draw_log_text("Unit of time", "--time-unit", options.time_unit, "ms");
  double fps = options.fps.value_or(0);
  draw_log_number("Or frames a second", "--fps", fps);
  options.fps = fps == 0 ? std::nullopt : std::optional(fps);
  draw_log_text("Unit of length", "--length-unit", options.length_unit, "cm");
  draw_log_text("Axes", "--axes", options.axes, "x,z");
  draw_log_text("Unit of angle", "--angle-unit", options.angle_unit, "rad");
  draw_log_number("Where a facing of 0 points", "--facing-zero", options.facing_zero);
  begin_log_row("Facing grows clockwise", "--clockwise");
  ImGui::Checkbox("##clockwise", &options.clockwise);
  if (std::string columns = kite::text::join(options.columns, ",");
      draw_log_text("Names of columns", "--columns", columns, "t=Clock,facing=Yaw")) {
    options.columns = kite::text::split(columns, ',');
    std::erase(options.columns, "");
  }
  ImGui::EndTable();
}

}  // namespace

void draw_log_dialog(Opener& opener, LogChoice& choice, const Notices& notices) {
  if (!begin_dialog("Read a log")) return;
  heading(lab::to_text(choice.path.filename()));
  draw_log_options(choice.options);
  if (!choice.refusal.empty()) {
    ImGui::PushTextWrapPos(px(560));
    text(choice.refusal, colour::kError);
    ImGui::PopTextWrapPos();
  }
  const bool tried = button("Read");
  const bool is_read = tried && opener.open(choice.path, choice.options);
  if (tried && !is_read) choice.refusal = notices.list.back().text;
  ImGui::SameLine();
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || is_read) {
    opener.log_choice.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
