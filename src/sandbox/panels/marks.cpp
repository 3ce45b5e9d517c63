// The take's marks, and their notes.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/timeline/time_axis.hpp"

namespace kite::sandbox {

void draw_marks(Desk& desk) {
  Session& session = desk.session;
  std::vector<lab::Mark> marks = session.original().marks;
  if (marks.empty())
    wrapped_text("Press M to mark a moment, even while you drive. Marks are saved with the recording.", colour::kMuted);
  for (lab::Mark& mark : marks) {
    ImGui::PushID(static_cast<int>(mark.tick));
    if (button(clock_text(static_cast<double>(mark.tick) / session.original().hz), "Click to pause at this moment.")) {
      session.pause_at(mark.tick);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(6));
    if (desk.mark_to_note == mark.tick) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputTextWithHint("##note", tr("Note").c_str(), &mark.note)) session.set_mark(mark);
    ImGui::SameLine();
    if (button("×", "Remove this mark.")) session.remove_mark(mark.tick);
    ImGui::PopID();
  }
  desk.mark_to_note.reset();
}

}  // namespace kite::sandbox
