// Above the plots: record, play, step, loop, mark, and a bar for the whole take.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/actions.hpp"

namespace kite::sandbox {
namespace {

void draw_speed(Session& session) {
  ImGui::SetNextItemWidth(px(66));
  if (ImGui::BeginCombo("##speed", fmt::format("{:g}×", session.speed).c_str())) {
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
      if (choice(fmt::format("{:g}×", speed), speed == session.speed)) session.speed = speed;
    }
    ImGui::EndCombo();
  }
  mark_item("Speed");
  tooltip("How fast time passes.");
}

bool jump_button(const char* sign, const char* name, const char* help) {
  const bool pressed = ImGui::Button(sign, {ImGui::GetFrameHeight() + px(4), 0});
  mark_item(name);
  tooltip(help);
  return pressed;
}

void draw_playback_buttons(Session& session) {
  const auto beside = [] { ImGui::SameLine(0, px(2)); };
  if (icon_button(Icon::kRestart, "Replay", "Play this take, or the loop, from its start (Home).")) session.replay();
  beside();
  if (jump_button("«", "Previous transition", "Jump to the transition or mark before this moment ([)."))
    session.jump(-1);
  beside();
  if (icon_button(Icon::kStepBack, "Step back", "One tick back (comma).")) session.step(-1);
  beside();
  if (icon_button(session.paused ? Icon::kPlay : Icon::kPause, "Pause", session.paused ? "Play (P)." : "Pause (P)."))
    session.toggle_pause();
  beside();
  if (icon_button(Icon::kStepForward, "Step forward", "One tick on (full stop).")) session.step(1);
  beside();
  if (jump_button("»", "Next transition", "Jump to the next transition or mark (]).")) session.jump(1);
  ImGui::SameLine();
  draw_speed(session);
}

void draw_take_bar(Desk& desk, float width) {
  const Session& session = desk.session;
  const lab::Take& take = session.original();
  const double end = take.time_of(std::max<std::size_t>(1, take.last_tick()));
  ImGui::InvisibleButton("take", {std::max(px(40), width), ImGui::GetFrameHeight()});
  mark_item("Seek");
  scrub(desk, take.start_time, end);
  tooltip("The whole take. Drag to seek, or Shift+drag to loop. The line underneath is the part in the plots.");

  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto x_at = [&](double time) {
    return low.x + (high.x - low.x) *
                       static_cast<float>(std::clamp((time - take.start_time) / (end - take.start_time), 0.0, 1.0));
  };
  const auto span = [&](double from, double to, float top, ImU32 ink) {
    list.AddRectFilled({x_at(from) - px(1), top}, {x_at(to) + px(1), high.y}, ink, px(1));
  };
  list.AddRectFilled(low, high, colour::kControl, px(4));
  if (session.loop()) {
    span(take.time_of(session.range().first), take.time_of(session.range().last), low.y,
         faded(colour::kAccent, session.is_looping() ? 0.35F : 0.12F));
  }
  span(desk.plot_end - desk.plot_seconds, desk.plot_end, high.y - px(2), colour::kMuted);
  for (const lab::Mark& mark : take.marks)
    span(take.time_of(mark.tick), take.time_of(mark.tick), high.y - px(7), colour::kWarning);
  span(session.time(), session.time(), low.y, colour::kAccent);
  draw_centred_text(list, (low + high) * 0.5F, colour::kText,
                    clock_text(session.time() - take.start_time) + " / " +
                        clock_text(take.time_of(take.last_tick()) - take.start_time));
}

float width_of_buttons(std::initializer_list<const char*> labels) {
  const ImGuiStyle& style = ImGui::GetStyle();
  float width = 0;
  for (const char* label : labels) width += tr_width(label) + 2 * style.FramePadding.x + style.ItemSpacing.x;
  return width;
}

}  // namespace

void draw_transport(Desk& desk) {
  Session& session = desk.session;
  const bool toggled =
      session.is_recording()
          ? icon_button(Icon::kStop, "Stop", "End the recording (R).", true)
          : icon_button(Icon::kRecord, "Record",
                        "Kite is always recording. This starts a fresh take, with the followers at rest (R).", true);
  if (toggled) desk.workspace.toggle_recording();
  ImGui::SameLine(px(94));
  draw_playback_buttons(session);
  ImGui::SameLine();
  bool loops = session.is_looping();
  if (checkbox("Loop", loops,
               "Play the last six seconds, or a range, over and over while you tune (K; I and O set its ends)."))
    session.toggle_loop();
  ImGui::SameLine();
  if (button("Mark", "Mark this moment, with a note (M).")) add_mark(desk);
  ImGui::SameLine();
  draw_take_bar(
      desk, ImGui::GetContentRegionAvail().x - width_of_buttons({"Drive from here", "Back to live", "Save recording"}));
  ImGui::SameLine();
  ImGui::BeginDisabled(session.is_live());
  if (button(
          "Drive from here",
          "Take the controls at this moment; steering does too. What came after is kept under File > Earlier takes."))
    desk.workspace.attempt([&] { session.take_over_here(); });
  ImGui::SameLine();
  if (button("Back to live", "Leave the past, and carry on where you were (End).")) session.go_live();
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Save recording", "Save this take as it was played, with its marks (Ctrl+R)."))
    ask_to_save_recording(desk);
}

}  // namespace kite::sandbox
