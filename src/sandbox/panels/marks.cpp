// The take's marks, and their notes.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/session/marks.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

void draw_marks(Session& session, Tabs& tabs) {
  std::vector<lab::Mark> marks = session.moment.original().marks;
  if (marks.empty())
    wrapped_text("Press M to mark a moment, even while you drive. Marks are saved with the recording.", colour::kMuted);
  for (lab::Mark& mark : marks) {
    ImGui::PushID(static_cast<int>(mark.tick));
    if (button(clock_text(static_cast<double>(mark.tick) / session.moment.original().hz),
               "Click to pause at this moment.")) {
      session.transport.pause_at(mark.tick);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(6));
    if (tabs.mark_to_note == mark.tick) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputTextWithHint("##note", tr("Note").c_str(), &mark.note)) set_mark(session, mark);
    ImGui::SameLine();
    if (button("×", "Remove this mark.")) remove_mark(session, mark.tick);
    ImGui::PopID();
  }
  tabs.mark_to_note.reset();
}

}  // namespace kite::sandbox
