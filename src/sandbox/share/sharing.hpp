// Exports part of the take on show, a little each frame, so that the window never freezes.
#pragma once

#include <imgui.h>

#include <functional>
#include <memory>

#include "lab/io/png.hpp"
#include "lab/take/take.hpp"

namespace kite::sandbox {

struct Desk;

enum class Export { kGif, kPng, kTrace, kScenario };

inline constexpr double kLongestGif = 60;  // s

class Sharing {
 public:
  // Draws the window, unseen, as if `seconds` had passed since it last did.
  using Shoot = std::function<lab::Image(double seconds)>;

  Sharing();
  ~Sharing();

  bool whole_window = false;  // in pictures; or else the world view alone

  // Throws a UserError if the file cannot be written or the range does not suit. A PNG is of the playhead instead.
  void start(const Desk& desk, Export what, const lab::Path& path, lab::TickRange range);
  bool is_busy() const { return job_ != nullptr; }
  // For a frame's worth of time. The job ends with a notice, or with a UserError, which leaves no file.
  void work(Desk& desk, const Shoot& shoot);
  void cancel(Desk& desk);

  // Over everything else, and without Dear ImGui's help, which gets no input meanwhile.
  void draw_progress();
  bool is_on_cancel(ImVec2 point) const;

 private:
  struct Job;
  void end(Desk& desk);

  std::unique_ptr<Job> job_;
  ImVec4 cancel_button_;
};

}  // namespace kite::sandbox
