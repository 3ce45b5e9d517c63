#include "sandbox/session/marks.hpp"

#include <algorithm>

namespace kite::sandbox {

using namespace lab;

namespace {

std::vector<Mark>& marks_to_edit(Session& session) {
  session.is_unsaved() = true;
  return session.library.shown() ? session.library.shown()->take.marks : session.stage.marks();
}

}  // namespace

void set_mark(Session& session, const Mark& mark) {
  remove_mark(session, mark.tick);
  std::vector<Mark>& marks = marks_to_edit(session);
  marks.insert(std::ranges::lower_bound(marks, mark.tick, {}, &Mark::tick), mark);
}

void remove_mark(Session& session, std::size_t tick) {
  std::erase_if(marks_to_edit(session), [&](const Mark& mark) { return mark.tick == tick; });
}

void jump(Session& session, int way) {
  const Moment& moment = session.moment;
  const std::size_t now = moment.tick();
  std::size_t found = way < 0 ? 0 : moment.original().last_tick();
  const auto consider = [&](std::size_t tick) {
    if (way < 0 ? tick < now && tick > found : tick > now && tick < found) found = tick;
  };
  const int follower = moment.selected();
  for (const Event& event : moment.take().events) {
    if (event.follower == follower) consider(event.tick);
  }
  for (const Mark& mark : moment.original().marks) consider(mark.tick);
  session.transport.pause_at(found);
}

}  // namespace kite::sandbox
