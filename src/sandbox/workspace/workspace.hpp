// Owns all that the sandbox works on, and gives each part its turn between frames. It needs no window.
#pragma once

#include "sandbox/session/party_editor.hpp"
#include "sandbox/studies/studies.hpp"
#include "sandbox/workspace/autosave.hpp"
#include "sandbox/workspace/cast.hpp"
#include "sandbox/workspace/disk_watch.hpp"
#include "sandbox/workspace/level_loader.hpp"
#include "sandbox/workspace/live_export.hpp"
#include "sandbox/workspace/map_preview.hpp"
#include "sandbox/workspace/opener.hpp"
#include "sandbox/workspace/recovery.hpp"
#include "sandbox/workspace/saver.hpp"
#include "sandbox/workspace/settings.hpp"

namespace kite::sandbox {

// Work that the designer is waiting for.
struct Wait {
  std::string what;
  std::optional<double> share;  // done, from 0 to 1
};

class Workspace {
 public:
  // An empty path remembers nothing.
  Workspace(double hz, const lab::Path& settings_file);

  Notices notices;
  Settings settings;
  Shelf shelf{notices.warn()};
  ProjectDocument project;
  Session session;
  PartyEditor party{project, session};
  Cast cast{project, session, shelf};
  Studies studies;
  DiskWatch disk;
  Opener opener{*this};
  LevelLoader loader{*this};
  MapPreview map_preview;
  Saver saver{*this};
  LiveExport live_export{*this};
  Recovery recovery;
  bool wants_to_quit = false;

  // One default follower on open ground, with the player and the camera that were last used.
  Design first_design() const;
  void begin_project(Design design, const lab::Path& path);
  // Whether the work belongs in a project file, rather than in a preset's and a level's.
  bool keeps_a_project() const { return !project.path().empty() || project->needs_project_file(); }
  // A scenario of the designer's joins the checks. Throws a UserError for a bad one.
  void add_scenario(const lab::Path& path);

  // Once a frame, with the real time that has passed.
  void work_in_background(double seconds);
  // Whether that would get on with something, and so should be called without a pause.
  bool has_work_waiting() const { return session.is_busy() || autosave_.is_behind(); }
  std::optional<Wait> wait() const;

  void remember(const lab::Path& file);
  void store_settings();
  // Where an untitled project waits for the next launch; empty if nothing is remembered.
  lab::Path untitled_file() const;
  void keep_for_next_launch();

 private:
  void keep_studies(double seconds);

  lab::Path settings_file_;
  bool settings_fail_ = false;  // it goes on trying, and says so once
  Autosave autosave_;
  double since_chores_ = 0;  // s
};

}  // namespace kite::sandbox
