#include "lab/take/trace.hpp"

#include <fmt/format.h>

namespace kite::lab {
namespace {

std::string events_cell(const Take& take, std::size_t tick, int follower) {
  std::string cell;
  for (const Event& event : take.events_in(tick, tick + 1)) {
    if (event.follower == follower) cell += (cell.empty() ? "" : " | ") + event_text(event);
  }
  // Plain ASCII without separators, so that the crudest CSV reader copes.
  for (const auto& [from, to] : {std::pair{",", ""}, {";", " -"}, {"τ", "tau"}, {"°", " deg"}}) {
    for (std::size_t at = cell.find(from); at != std::string::npos; at = cell.find(from, at))
      cell.replace(at, std::string_view(from).size(), to);
  }
  return cell;
}

}  // namespace

void write_trace(const Take& take, const std::function<void(std::string_view)>& write) {
  write(kTraceHeader);
  for (std::size_t tick = 0; tick < take.size(); tick += kBlockTicks)
    write(trace_rows(take, {tick, tick + kBlockTicks - 1}));
}

std::string trace_rows(const Take& take, TickRange range) {
  std::string rows;
  for (std::size_t tick = range.first; tick <= range.last && tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (const FollowerFrame& follower : frame.followers) {
      const kite_body& body = follower.body;
      // Nine decimals, so that acceleration can be measured from positions even at 1,000 Hz.
      fmt::format_to(std::back_inserter(rows),
                     "{:.9f},{},{},{:.9f},{:.9f},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{},{:.9f},{:.9f},{:.6f},{:.4f},{},{"
                     "},{:.6f},{:.6f},{:.6f},{}\n",
                     take.time_of(tick), follower.follower, kite_state_name(follower.why.state), body.position.x,
                     body.position.y, body.velocity.x, body.velocity.y, body.facing, follower.why.slot.x,
                     follower.why.slot.y, side_name(follower.why.side), frame.player.position.x,
                     frame.player.position.y, frame.player.facing, follower.why.urgency, gait_name(follower.gait),
                     events_cell(take, tick, follower.follower), body.height, frame.player.height, follower.gaze(),
                     order_name(follower.why.order));
    }
  }
  return rows;
}

}  // namespace kite::lab
