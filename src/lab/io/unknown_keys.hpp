// Keys that this version does not know, kept so that a save loses nothing.
#pragma once

#include "lab/io/json.hpp"

namespace kite::lab {

// Warns of each, with `prefix` before its name. Gives them as the text of an object, or nothing if there are none.
std::string unknown_keys_in(const Json& object, const std::string& prefix, const std::vector<std::string>& known,
                            const Warn& warn);
Json with_unknown_keys(Json object, const std::string& unknown_keys);

}  // namespace kite::lab
