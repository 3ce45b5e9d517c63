// Marking moments of the take on show, and jumping between them.
#pragma once

#include "sandbox/session/session.hpp"

namespace kite::sandbox {

// Adds one, or changes its note.
void set_mark(Session& session, const lab::Mark& mark);
void remove_mark(Session& session, std::size_t tick);
// Pauses on the next mark or event of the selected follower, or with a negative `way`, the one before.
void jump(Session& session, int way);

}  // namespace kite::sandbox
