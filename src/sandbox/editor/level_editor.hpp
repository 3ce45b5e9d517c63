// Turns presses, moves and releases on the ground into new levels. It needs no window.
#pragma once

#include "sandbox/session/level_document.hpp"

namespace kite::sandbox {

enum class Tool { kSelect, kWall, kHazard, kBystander, kSpawn };

// One thing in a level.
struct Piece {
  enum class Kind { kNone, kWall, kHazard, kBystander, kSpawn };
  Kind kind = Kind::kNone;
  std::size_t index = 0;
};

// What gives a level gives the edited one when an edit is finished, and otherwise null.
class LevelEditor {
 public:
  bool snaps = true;
  double grid = 0.5;   // m
  double reach = 0.2;  // m; a click may miss by this much, and a shorter drag is a click

  // Drops the selection and any half-made edit, unless this is the level that it has or last gave.
  void work_on(const SharedLevel& level);
  void choose(Tool tool);

  void point_at(lab::Vec ground);
  void press();
  SharedLevel release();
  // Throws a UserError, and keeps the corners, if they make no solid shape.
  SharedLevel close_polygon();
  // Takes back the last corner clicked, or else deletes the selected piece.
  SharedLevel erase();
  void cancel();

  Tool tool() const { return tool_; }
  const Piece& selection() const { return selection_; }
  // False after a press on nothing, which is left for panning.
  bool is_pressed() const { return pressed_; }
  lab::Vec cursor() const { return snapped(pointer_); }
  // The polygon being clicked out.
  const lab::Polygon& corners() const { return corners_; }

  // What releasing now would give, for drawing. Empty, zero and the present spawn if there is no such drag.
  lab::Polygon dragged_rectangle() const;
  lab::Vec dragged_offset() const;
  std::pair<lab::Vec, double> dragged_spawn() const;

 private:
  lab::Vec snapped(lab::Vec point) const;
  Piece piece_at(lab::Vec point) const;
  SharedLevel click_corner();
  SharedLevel add_polygon(lab::Polygon polygon);
  SharedLevel move_selection(lab::Vec offset);
  SharedLevel finish(lab::Level edited);

  SharedLevel level_ = std::make_shared<lab::Level>();
  Tool tool_ = Tool::kWall;
  Piece selection_;
  lab::Polygon corners_;
  lab::Vec pointer_{};
  lab::Vec pressed_at_{};
  bool pressed_ = false;
  bool dragged_ = false;
};

}  // namespace kite::sandbox
