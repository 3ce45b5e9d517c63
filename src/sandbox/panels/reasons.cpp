// The log: every transition up to the playhead with its reason, the latest first.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

constexpr int kMostLines = 200;  // seek back for older ones

// ImGui's own wrapping would break "0.42 s" at its point or its space.
std::string broken_into_lines(const std::string& words, float width) {
  std::vector<std::string> pieces;
  for (const std::string& word : kite::text::split(words, ' ')) {
    const bool is_unit = !pieces.empty() && !pieces.back().empty() &&
                         std::isdigit(static_cast<unsigned char>(pieces.back().back())) != 0;
    if (is_unit)
      pieces.back() += ' ' + word;
    else
      pieces.push_back(word);
  }
  std::string lines;
  for (const std::string& piece : pieces) {
    if (!lines.empty()) lines += ImGui::CalcTextSize((lines + ' ' + piece).c_str()).x > width ? '\n' : ' ';
    lines += piece;
  }
  return lines;
}

// Gives whether it was clicked.
bool draw_event(const lab::Take& take, const lab::Event& event) {
  ImGui::BeginGroup();
  text(lab::event_title(event), event.type == KITE_EVENT_STATE ? state_colour(event.to) : colour::kSlot);
  ImGui::SameLine();
  text(fmt::format("{:.2f} s", take.time_of(event.tick)), colour::kMuted);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
  wrapped_text(broken_into_lines(lab::translated_reason(event.reason), ImGui::GetContentRegionAvail().x));
  ImGui::EndGroup();
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip("Click to pause at this moment.");
  return ImGui::IsItemClicked();
}

}  // namespace

void draw_reasons(const Moment& moment, Transport& transport) {
  const lab::FollowerFrame* follower = moment.selected_follower();
  if (follower == nullptr) return;
  const std::span<const lab::Event> events = moment.take().events_in(0, moment.tick() + 1);
  ImGui::BeginChild("reasons");
  int lines = 0;
  for (auto event = events.rbegin(); event != events.rend() && lines < kMostLines; ++event) {
    if (event->follower != follower->follower) continue;
    ++lines;
    if (!draw_event(moment.take(), *event)) continue;
    transport.pause_at(event->tick);
  }
  if (lines == 0) wrapped_text("Each change of state or side appears here, with its reason.", colour::kMuted);
  ImGui::EndChild();
}

}  // namespace kite::sandbox
