// Exports part of the take on show, a little each frame, so that the window never freezes.
#pragma once

#include <imgui.h>

#include <functional>
#include <memory>

#include "lab/io/png.hpp"
#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/file_browser.hpp"
#include "sandbox/workspace/workspace.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

enum class Export { kGif, kPng, kTrace, kScenario };

// What a picture takes in.
enum class Framing { kWorld, kGameView, kWindow };

inline constexpr double kLongestGif = 60;  // s

class Sharing {
 public:
  // Draws the window, unseen, as if `seconds` had passed since it last did.
  using Shoot = std::function<lab::Image(double seconds)>;

  // An export moves the two views, and puts them back.
  Sharing(Workspace& workspace, TopView& top, TimeWindow& plots);
  ~Sharing();

  Framing framing = Framing::kWorld;

  // Throws a UserError if the file cannot be written or the range does not suit. A PNG is of the playhead instead.
  void start(Export what, const lab::Path& path, lab::TickRange range);
  bool is_busy() const { return job_ != nullptr; }
  // For a frame's worth of time. The job ends with a notice, or with a UserError, which leaves no file.
  void work(const Shoot& shoot);
  void cancel();

  // Over everything else, and without Dear ImGui's help, which gets no input meanwhile.
  void draw_progress();
  bool is_on_cancel(ImVec2 point) const;

 private:
  struct Job;
  void end();

  void add_to_gif(const Shoot& shoot);
  void step(const Shoot& shoot);

  Workspace& work_;
  TopView& top_;
  TimeWindow& plots_;
  std::unique_ptr<Job> job_;
  ImVec4 cancel_button_;
};

// The items of the Share menu.
void draw_share_menu(Sharing& sharing, const Transport& transport, FileBrowser& browser, Notices& notices);

}  // namespace kite::sandbox
