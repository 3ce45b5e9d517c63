// Which parts of a map are walls and hazards: by the rule that --walls gives, or else by their names.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab {

enum class Role { kNone, kWall, kHazard };

// A role for each part. There may be no walls among them.
std::vector<Role> guess_roles(const std::vector<MapPart>& parts);
// Throws, listing the choices, if a term of `rule` matches nothing, or if it is empty and nothing can be guessed.
std::vector<Role> choose_roles(const std::vector<MapPart>& parts, const std::string& rule);
std::vector<WallSource> sources_of(const std::vector<MapPart>& parts, const std::vector<Role>& roles);

}  // namespace kite::lab
