// A world as bytes, for save games and rewinding.
#pragma once

#include <string_view>

#include "follow/save/party_copy.hpp"

namespace kite::follow {

// Gives the length. With no buffer it writes nothing.
std::size_t save_world(const World& world, char* buffer);
// Likewise, a world that holds this party alone, under the same ids.
std::size_t save_world(const PartyCopy& copy, char* buffer);
// On open ground. Throws Refusal.
World read_world(std::string_view bytes);

}  // namespace kite::follow
