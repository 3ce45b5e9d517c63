// Above the plots: record, play, step, loop, mark, and a bar for the whole take.
#include <fmt/format.h>

#include "sandbox/commands/take_commands.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/timeline/timeline.hpp"

namespace kite::sandbox {
namespace {

void draw_speed(Session& session) {
  ImGui::SetNextItemWidth(px(60));
  if (ImGui::BeginCombo("##speed", fmt::format("{:g}×", session.transport.speed).c_str())) {
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
      if (choice(fmt::format("{:g}×", speed), speed == session.transport.speed)) session.transport.speed = speed;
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
    jump(session, -1);
  beside();
  if (icon_button(Icon::kStepBack, "Step back", "One tick back (comma).")) session.step(-1);
  beside();
  if (icon_button(session.transport.paused ? Icon::kPlay : Icon::kPause, "Pause",
                  session.transport.paused ? "Play (P)." : "Pause (P)."))
    session.toggle_pause();
  beside();
  if (icon_button(Icon::kStepForward, "Step forward", "One tick on (full stop).")) session.step(1);
  beside();
  if (jump_button("»", "Next transition", "Jump to the next transition or mark (]).")) jump(session, 1);
  ImGui::SameLine();
  draw_speed(session);
}

void draw_take_bar(Session& session, TimeWindow& window, float width) {
  const lab::Take& take = session.moment.original();
  const double end = take.time_of(std::max<std::size_t>(1, take.last_tick()));
  ImGui::InvisibleButton("take", {std::max(px(40), width), ImGui::GetFrameHeight()});
  mark_item("Seek");
  scrub(session.transport, window, take.start_time, end);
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
  if (session.transport.loop()) {
    span(take.time_of(session.transport.range().first), take.time_of(session.transport.range().last), low.y,
         faded(colour::kAccent, session.transport.is_looping() ? 0.35F : 0.12F));
  }
  span(window.end - window.seconds, window.end, high.y - px(2), colour::kMuted);
  for (const lab::Mark& mark : take.marks)
    span(take.time_of(mark.tick), take.time_of(mark.tick), high.y - px(7), colour::kWarning);
  span(take.start_time, session.moment.time(), low.y, faded(colour::kFill, 0.6F));
  std::string words = clock_text(session.moment.time() - take.start_time);
  if (width > px(150)) words += " / " + clock_text(take.time_of(take.last_tick()) - take.start_time);
  // The plots' readings are then differences too.
  if (session.transport.ruler)
    words = tr("{:+.2f} s from the cursor", session.moment.time() - take.time_of(*session.transport.ruler));
  draw_centred_text(list, (low + high) * 0.5F, session.transport.ruler ? colour::kWalkable : colour::kText, words);
}

float width_of_buttons(std::initializer_list<const char*> labels) {
  const ImGuiStyle& style = ImGui::GetStyle();
  float width = 0;
  for (const char* label : labels) width += label_width(label) + 2 * style.FramePadding.x + style.ItemSpacing.x;
  return width;
}

}  // namespace

void draw_transport_bar(Session& session, TimeWindow& window, Tabs& tabs, FileCommands& files, Notices& notices) {
  // A narrow bar leaves out what a key or a menu does as well.
  const bool is_wide = ImGui::GetContentRegionAvail().x > px(860);
  const bool toggled =
      session.is_recording()
          ? icon_button(Icon::kStop, "Stop", "End the recording (R).", is_wide)
          : icon_button(Icon::kRecord, "Record",
                        "Kite is always recording. This starts a fresh take, with the followers at rest (R).", is_wide);
  if (toggled) session.toggle_recording();
  ImGui::SameLine(is_wide ? px(94) : 0);
  draw_playback_buttons(session);
  ImGui::SameLine();
  bool loops = session.transport.is_looping();
  if (checkbox("Loop", loops,
               "Play the last six seconds, or a range, over and over while you tune (K; I and O set its ends)."))
    session.transport.toggle_loop();
  ImGui::SameLine();
  if (is_wide && button("Mark", "Mark this moment, with a note (M).")) add_mark(session, tabs);
  if (is_wide) ImGui::SameLine();
  const float rest = is_wide ? width_of_buttons({"Drive from here", "Back to live", "Save recording"})
                             : width_of_buttons({"Back to live"});
  draw_take_bar(session, window, ImGui::GetContentRegionAvail().x - rest);
  ImGui::SameLine();
  ImGui::BeginDisabled(session.moment.is_live());
  if (is_wide &&
      button(
          "Drive from here",
          "Take the controls at this moment; steering does too. What came after is kept under File > Earlier takes."))
    notices.attempt([&] { session.take_over_here(); });
  if (is_wide) ImGui::SameLine();
  if (button("Back to live", "Leave the past, and carry on where you were (End).")) session.go_live();
  ImGui::EndDisabled();
  if (!is_wide) return;
  ImGui::SameLine();
  if (button("Save recording", "Save this take as it was played, with its marks (Ctrl+R).")) files.save_recording();
}

}  // namespace kite::sandbox
