// The things in the picture. Nothing above `ceiling` is drawn.
#pragma once

#include "sandbox/figures/figure.hpp"
#include "sandbox/game_view/floors.hpp"

namespace kite::sandbox {

// In metre squares, which show how far things are and whether feet slide. `contrast` is between neighbours.
void paint_paving(Painter& painter, const lab::Polygon& outline, const lab::Slope& slope, Colour colour,
                  float contrast);
// A number from -1 to 1 that is always the same for a place.
float speckle(lab::Vec place);

void paint_scenery(Painter& painter, const Floors& floors, double ceiling);
void paint_platforms(Painter& painter, const lab::Level& level, double time, double ceiling);
void paint_links(Painter& painter, const lab::Level& level, double ceiling);

// Below an `opacity` of 1, it shows what is behind it.
void paint_figure(Painter& painter, const PosedFigure& figure, float opacity);
void paint_ghost(Painter& painter, const PosedFigure& figure, Colour colour);
void paint_figure_shadow(Painter& painter, const PosedFigure& figure, const BodyState& body, const Floors& floors);

}  // namespace kite::sandbox
