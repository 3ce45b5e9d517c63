#pragma once

#include "lab/navigation/navigator.hpp"

namespace kite::lab {

// The library's three questions about walls, answered by a navigator, which must outlive their use.
kite_ground ground_queries(Navigator* navigator);

}  // namespace kite::lab
