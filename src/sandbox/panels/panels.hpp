// The sidebar's panels and the dialogs, a file each.
#pragma once

#include "sandbox/commands/file_commands.hpp"
#include "sandbox/ui/tabs.hpp"
#include "sandbox/ui/theme.hpp"

namespace kite::sandbox {

// Who is in the party, and the selected one's character.
void draw_party(Workspace& workspace, FileCommands& files);
// For the popup that names a member and gives it a figure.
void draw_member_card(PartyEditor& party);
void draw_state_machine(const Moment& moment, const Cast& cast);
void draw_reasons(const Moment& moment, Transport& transport);
void draw_compare(Workspace& workspace, FileCommands& files);
void draw_marks(Session& session, Tabs& tabs);
void draw_camera_panel(ProjectDocument& project, const Moment& moment, Settings& settings);

// Items of the View menu: the language and the scale. Gives whether one was changed.
bool draw_preferences(Settings& settings);
void apply_language(const Settings& settings, const lab::Warn& warn);
// Before each frame: brings the language and the scale in line with the settings, and notes the window's size.
void apply_preferences(Settings& settings, const lab::Warn& warn);

// The file browser, a question, the map or log dialog, or recovery: whichever comes first.
void draw_dialogs(Workspace& workspace, FileCommands& files);
bool has_dialog(const Workspace& workspace, const FileCommands& files);
// Gives whether it stays open.
bool draw_help();
void draw_map_dialog(Workspace& workspace, MapChoice& choice);
// `size` is in pixels.
void draw_map_picture(const lab::OpenedLevel& opened, ImVec2 size);
void draw_log_dialog(Opener& opener, LogChoice& choice, const Notices& notices);

}  // namespace kite::sandbox
