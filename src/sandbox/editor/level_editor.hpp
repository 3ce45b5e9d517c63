// Turns presses, moves and releases on the ground into new levels. It needs no window.
#pragma once

#include <functional>

#include "sandbox/editor/pieces.hpp"
#include "sandbox/project/level_document.hpp"

namespace kite::sandbox {

enum class Tool { kSelect, kWall, kHazard, kDoorway, kBystander, kWalker, kLink, kPlatform, kSpawn };

// A mesh has its walls baked in.
bool suits(Tool tool, const lab::Level& level);

// What gives a level gives the edited one when an edit is finished, and otherwise null.
class LevelEditor {
 public:
  bool snaps = true;
  double grid = 0.5;        // m
  double reach = 0.2;       // m; a click may miss by this much, and a shorter drag is a click
  double typed_number = 0;  // in a field that is not yet left
  double height = 0;        // m: on a mesh, things are put on the floor that is nearest to this

  // Drops the selection and any half-made edit, unless this is the level that it has or last gave.
  void work_on(const SharedLevel& level);
  void choose(Tool tool);

  void point_at(lab::Vec ground);
  void press();
  SharedLevel release();
  // Finishes the outline or path being clicked out. Throws a UserError, and keeps its points, if they will not do.
  SharedLevel close_polygon();
  // Takes back the last corner clicked, or else deletes the selected piece.
  SharedLevel erase();
  // The copy lies beside the selected piece, and is selected in its place.
  SharedLevel duplicate_selection();
  SharedLevel change(const std::function<void(lab::Level&)>& edit);
  void cancel();

  Tool tool() const { return tool_; }
  const Piece& selection() const { return selection_; }
  // False after a press on nothing, which is left for panning.
  bool is_pressed() const { return pressed_; }
  lab::Vec cursor() const { return snapped(pointer_); }
  // What is being clicked out.
  const Shape& draft() const { return draft_; }

  // What releasing now would give, for drawing. With no such drag, the first two are empty and the rest are as they
  // are.
  lab::Polygon dragged_rectangle() const;
  lab::Polygon dragged_doorway() const;
  Shape dragged_selection() const;
  std::pair<lab::Vec, double> dragged_spawn() const;

 private:
  lab::Vec snapped(lab::Vec point) const;
  lab::Place on_the_floor(lab::Vec point, double near_height) const;
  bool draws_outline() const;
  SharedLevel release_selection(const Shape& shape);
  SharedLevel cut_doorway(const lab::Polygon& doorway);
  SharedLevel click_corner();
  SharedLevel click_place(bool was_dragged);
  SharedLevel add_path();
  SharedLevel add_polygon(lab::Polygon polygon);

  SharedLevel level_ = std::make_shared<lab::Level>();
  Tool tool_ = Tool::kWall;
  Piece selection_;
  std::optional<Grip> grip_;  // that was pressed
  Shape draft_;
  bool has_deck_ = false;  // a platform's outline is done, and its path comes next
  lab::Vec pointer_{};
  lab::Vec pressed_at_{};
  bool pressed_ = false;
  bool dragged_ = false;
};

}  // namespace kite::sandbox
