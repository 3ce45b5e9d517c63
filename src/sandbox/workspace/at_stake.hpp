// Actions that could cost unsaved work. Each asks first if they would.
#pragma once

#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

// These three run an action that drops what they name.
void replace_characters(Workspace& work, const std::vector<int>& members, const std::function<void()>& action);
void replace_level(Workspace& work, const std::function<void()>& action);
void replace_project(Workspace& work, const std::function<void()>& action);

void revert_values(Workspace& work);
// Takes the values recorded at the playhead as the designer's own.
void adopt_shown_values(Workspace& work);
void resize_party(Workspace& work, int count);
void remove_selected_member(Workspace& work);
// Null is no edit. A level that is only being visited becomes the project's. Throws a UserError if it is refused.
void edit_level(Workspace& work, const SharedLevel& level);
void quit(Workspace& work);

}  // namespace kite::sandbox
