// What the names that projects give to layers, classes and properties usually mean. Each goes by whole words, in any
// case: "WallsLayer" and "misc_blocking" name walls, and "wallpaper" does not.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kite::lab {

// Of several in one place, the first in this order is heeded.
enum class Meaning : std::uint8_t {
  kWall,
  kHazard,
  kPassable,   // a door or a trigger, whatever shapes it has
  kNotWall,    // which leaves open whether it is a hazard
  kNotHazard,  // and the other way round
  kGround,     // a floor, though shapes that are drawn on it still count
  kNothing
};

Meaning meaning_of_layer_name(std::string_view name);
Meaning meaning_of_class(std::string_view name);
// Of a word that subject_of gave.
Meaning meaning_of_subject(std::string_view word);
Meaning meaning_of_property(std::string_view name, std::string_view value);

// The word for what the thing is: "door" in "Front door 2" and in "Door to the cellar".
std::string subject_of(std::string_view name);

enum class SpawnName { kPlayersStart, kPlayers, kAnyones, kNone };
// "PlayerStart" is the surest, "Hero" is the player's and "spawn_2" anyone's. "Player's house" and "slime_spawn" are
// none.
SpawnName spawn_name(std::string_view name);
// A property such as "type", whose value says what the thing is.
bool names_a_sort(std::string_view name);
// Such as "Enemies" and "monster_type".
bool names_creatures(std::string_view name);
// Such as "trigger" and "door".
bool names_opening(std::string_view name);
// Scenery such as "Trees", as against creatures and pickups.
bool names_fixtures(std::string_view name);
// Fixtures, and such as "Cliffs".
bool sounds_solid(std::string_view name);

}  // namespace kite::lab
