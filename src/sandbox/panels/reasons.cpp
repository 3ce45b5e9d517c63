// The log: every transition up to the playhead with its reason, the latest first.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

constexpr int kMostLines = 200;  // seek back for older ones

// Gives whether it was clicked.
bool draw_event(const lab::Take& take, const lab::Event& event) {
  const std::string words = lab::event_text(event);
  const std::size_t colon = words.find(':');
  ImGui::BeginGroup();
  text(words.substr(0, colon), event.type == KITE_EVENT_STATE ? state_colour(event.to) : colour::kSlot);
  ImGui::SameLine();
  text(fmt::format("{:.2f} s", take.time_of(event.tick)), colour::kMuted);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
  wrapped_text(words.substr(colon + 2));
  ImGui::EndGroup();
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip("Click to pause at this moment.");
  return ImGui::IsItemClicked();
}

}  // namespace

void draw_reasons(Desk& desk) {
  ImGui::SeparatorText("Why");
  const lab::FollowerFrame* follower = desk.selected_follower();
  if (follower == nullptr) return;
  Session& session = desk.session;
  const std::span<const lab::Event> events = session.take().events_in(0, session.tick() + 1);
  ImGui::BeginChild("reasons");
  int lines = 0;
  for (auto event = events.rbegin(); event != events.rend() && lines < kMostLines; ++event) {
    if (event->follower != follower->follower) continue;
    ++lines;
    if (!draw_event(session.take(), *event)) continue;
    session.paused = true;
    session.seek(event->tick);
  }
  if (lines == 0) wrapped_text("Each change of state or side appears here, with its reason.", colour::kMuted);
  ImGui::EndChild();
}

}  // namespace kite::sandbox
