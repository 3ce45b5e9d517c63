// The terms that --walls takes, and the items that each reaches.
#pragma once

#include "lab/level/wall_choice.hpp"

namespace kite::lab {

inline constexpr const char* kTileShapesTerm = "tile-shapes";

// An item is overruled where a mark further in than the one that the term names says that it is no wall, as a door's
// class does in a layer of walls. A term takes such items only if it reaches no others.
enum class Reach : std::uint8_t { kNot, kOverruled, kTaken };

Reach reach_by_layer(const MapItem& item);
Reach reach_by_shapes(const MapItem& item);
Reach reach_by_mark(const MapItem& item, std::size_t mark);

// As a term spells them.
std::string term_for(const MapLayer& layer);
std::string term_for(const MapMark& mark);

// Makes walls of what `term` takes. Gives whether it matches anything.
bool apply_term(const LayeredMap& map, std::string_view term, Roles& roles);

}  // namespace kite::lab
