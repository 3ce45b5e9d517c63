// Dragging Min, Max and the fan's edges where they are drawn.
#pragma once

#include "sandbox/tuning/values.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

class Handles {
 public:
  // Gives whether one has the mouse, which goes to the item last added.
  bool drag(const Canvas& canvas, const Scene& scene, const Tuner& tuner);
  static void reserve_in(Labels& labels, const Canvas& canvas, const Scene& scene);
  void draw(const Canvas& canvas, const Scene& scene) const;

 private:
  Grab grab_;
  std::string pointed_;  // its key
};

}  // namespace kite::sandbox
