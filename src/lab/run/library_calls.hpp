// Calls to the library that the lab does not expect to fail.
#pragma once

#include <string>

#include "kite/kite.h"
#include "lab/io/error.hpp"

namespace kite::lab {

inline void require(kite_status status) {
  if (status != KITE_OK) throw UserError(std::string("the library refused a call: ") + kite_status_text(status));
}

template <typename Struct>
Struct read_follower(kite_status (*get)(const kite_world*, kite_follower_id, Struct*), const kite_world* world,
                     kite_follower_id follower) {
  Struct value{};
  value.size = sizeof value;
  require(get(world, follower, &value));
  return value;
}

}  // namespace kite::lab
