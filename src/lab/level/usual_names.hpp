// What the names that projects give to layers and objects usually mean.
#pragma once

#include <string_view>

namespace kite::lab {

// Each goes by whole words, in any case: "WallsLayer" and "misc_blocking" name walls, and "wallpaper" does not.
bool names_walls(std::string_view name);
bool names_hazards(std::string_view name);
bool names_spawn(std::string_view name);
// Such as "non_blocking" and "Wall tops".
bool denies_collision(std::string_view name);
// Such as "door" and "ladder".
bool names_passage(std::string_view name);
// Scenery such as "Trees", as against creatures and pickups.
bool names_fixtures(std::string_view name);

}  // namespace kite::lab
