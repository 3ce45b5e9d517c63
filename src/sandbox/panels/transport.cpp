// Record, play, step, speed and the seek bar.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

std::string clock_text(double seconds) {
  const long hundredths = std::lround(seconds * 100);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void draw_playback_buttons(Session& session) {
  if (icon_button(Icon::kRestart, "Replay",
                  "Play the last recording from its start; without one, all that has just happened (Home).", true))
    session.replay();
  ImGui::SameLine();
  if (icon_button(Icon::kStepBack, "Step back", "One tick back (comma).")) session.step(-1);
  ImGui::SameLine();
  if (icon_button(session.paused ? Icon::kPlay : Icon::kPause, "Pause", session.paused ? "Play (P)." : "Pause (P)."))
    session.toggle_pause();
  ImGui::SameLine();
  if (icon_button(Icon::kStepForward, "Step forward", "One tick on (full stop).")) session.step(1);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(68));
  if (ImGui::BeginCombo("##speed", fmt::format("{:g}×", session.speed).c_str())) {
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
      const std::string label = fmt::format("{:g}×", speed);
      if (ImGui::Selectable(label.c_str(), speed == session.speed)) session.speed = speed;
      mark_item(label);
    }
    ImGui::EndCombo();
  }
  mark_item("Speed");
  tooltip("How fast time passes.");
}

void draw_seek_bar(Session& session, float width) {
  const lab::Take& take = session.take();
  std::uint64_t tick = session.tick();
  const std::uint64_t first = 0;
  const std::uint64_t last = take.last_tick();
  const std::string label =
      clock_text(static_cast<double>(tick) / take.hz) + " / " + clock_text(static_cast<double>(last) / take.hz);
  ImGui::SetNextItemWidth(width);
  if (ImGui::SliderScalar("##seek", ImGuiDataType_U64, &tick, &first, &last, label.c_str(),
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    session.paused = true;
    session.seek(static_cast<std::size_t>(tick));
  }
  mark_item("Seek");
}

}  // namespace

void draw_transport(Desk& desk) {
  Session& session = desk.session;
  const bool toggled =
      session.is_recording()
          ? icon_button(Icon::kStop, "Stop", "End the recording (R).", true)
          : icon_button(Icon::kRecord, "Record",
                        "Start a recording, with the followers at rest. Your edits are recorded too (R).", true);
  if (toggled) desk.workspace.toggle_recording();
  ImGui::SameLine(px(100));
  draw_playback_buttons(session);
  ImGui::SameLine();
  draw_seek_bar(session, -px(218));
  ImGui::SameLine();
  ImGui::BeginDisabled(session.is_live());
  if (button("Back to live", "Leave the past, and carry on where you were (End).")) session.go_live();
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Save recording", "Save the last recording; without one, all that has just happened (Ctrl+R)."))
    ask_to_save_recording(desk);
}

}  // namespace kite::sandbox
