// Commands on the take that several parts of the window share.
#pragma once

#include "sandbox/session/marks.hpp"
#include "sandbox/ui/tabs.hpp"

namespace kite::sandbox {

// While paused, its note is typed next. Otherwise the keys are for driving.
inline void add_mark(Session& session, Tabs& tabs) {
  const std::size_t tick = session.moment.tick();
  if (std::ranges::count(session.moment.original().marks, tick, &lab::Mark::tick) == 0) set_mark(session, {tick, ""});
  if (session.transport.paused) tabs = {"Marks", tick};
}

}  // namespace kite::sandbox
