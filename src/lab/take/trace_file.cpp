#include "lab/take/trace_file.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "lab/io/language.hpp"
#include "lab/log/encoding.hpp"
#include "lab/log/log_file.hpp"
#include "lab/player/track.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr double kSlowestTicks = 50;   // Hz; a coarser trace is filled in to a multiple of its own rate
constexpr double kMovingSpeed = 0.15;  // m/s
constexpr double kTimeSlack = 0.01;    // of a tick

// In the order of trace_columns().
enum Column : std::size_t {
  kTime,
  kPlayerX,
  kPlayerY,
  kPlayerFacing,
  kX,
  kY,
  kFacing,
  kFollower,
  kState,
  kSlotX,
  kSlotY,
  kPlayerHeight,
  kHeight,
  kOrder,
  kLine
};
using TraceRow = std::array<double, kLine + 1>;

double read_state(std::string_view word) {
  for (kite_state state = 0; state < kStateCount; ++state) {
    if (text::lower_case(word) == text::lower_case(kite_state_name(state))) return state;
  }
  return NAN;  // another game's own
}

double read_order(std::string_view word) {
  for (const int kind : {KITE_ORDER_WAIT, KITE_ORDER_LEAD}) {
    if (text::lower_case(word) == order_name(kind)) return kind;
  }
  return KITE_ORDER_FOLLOW;
}

// What the rows say of one follower.
struct Logged {
  struct Note {
    double time;
    double state;  // these three may be NaN
    Vec slot;
    double order;
  };
  Track player;
  Track body;
  std::vector<Note> notes;
  std::vector<Gap> gaps;  // in order

  bool is_missing_at(double time, double hz) const {
    const auto gap = std::ranges::upper_bound(gaps, time + kTimeSlack / hz, {}, &Gap::to);
    return gap != gaps.end() && time > gap->from + kTimeSlack / hz;
  }
};

// Times that were rounded for the file would otherwise read as a jitter in speed. Gives whether they were even.
bool even_out(std::span<TraceRow> rows) {
  constexpr double kLoggedPrecision = 1.1e-3;  // s
  if (rows.size() < 3) return true;
  const double start = rows.front()[kTime];
  const double interval = (rows.back()[kTime] - start) / static_cast<double>(rows.size() - 1);
  const auto even = [&](std::size_t index) { return start + interval * static_cast<double>(index); };
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!(std::abs(rows[index][kTime] - even(index)) <= std::min(kLoggedPrecision, interval / 4))) return false;
  }
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index][kTime] = even(index);
  return true;
}

void even_out_between_gaps(std::span<TraceRow> rows) {
  if (even_out(rows)) return;
  for (std::size_t first = 0, end = 1; end <= rows.size(); ++end) {
    if (end < rows.size() && rows[end][kTime] - rows[end - 1][kTime] < kShortestGap) continue;
    even_out(rows.subspan(first, end - first));
    first = end;
  }
}

// A lone column called height is more likely a character's than its floor's.
void drop_lone_height(std::string_view csv_bytes, std::vector<CsvColumn>& columns) {
  std::vector<CsvColumn> with_both = columns;
  with_both[kPlayerHeight].required = with_both[kHeight].required = true;
  if (has_columns(csv_bytes, with_both)) return;
  for (const Column height : {kPlayerHeight, kHeight}) {
    if (!columns[height].must_exist) columns[height].headings.clear();
  }
}

Logged logged_from(std::span<const TraceRow> rows, const LogOptions& options) {
  Logged logged;
  for (const TraceRow& row : rows) {
    const auto line = static_cast<std::size_t>(row.back());
    const bool has_heights = std::abs(row[kPlayerHeight]) <= kMaxCoordinate && std::abs(row[kHeight]) <= kMaxCoordinate;
    logged.player.add_row(line, row[kTime], {row[kPlayerX], row[kPlayerY]},
                          facing_from_log(row[kPlayerFacing], options), has_heights ? row[kPlayerHeight] : 0);
    logged.body.add_row(line, row[kTime], {row[kX], row[kY]}, facing_from_log(row[kFacing], options),
                        has_heights ? row[kHeight] : 0);
    logged.notes.push_back({row[kTime], row[kState], {row[kSlotX], row[kSlotY]}, row[kOrder]});
  }
  std::ranges::set_union(logged.player.gaps(), logged.body.gaps(), std::back_inserter(logged.gaps));
  return logged;
}

// While it is not under orders.
std::vector<double> distances_in(std::span<const TraceRow> rows) {
  std::vector<double> distances;
  for (const TraceRow& row : rows) {
    if (std::isnan(row[kOrder]) || row[kOrder] == static_cast<double>(KITE_ORDER_FOLLOW))
      distances.push_back(std::hypot(row[kX] - row[kPlayerX], row[kY] - row[kPlayerY]));
  }
  return distances;
}

std::vector<Logged> read_followers(std::string_view csv_bytes, double max, const LogOptions& options,
                                   const Warn& warn) {
  std::vector<std::string> names;
  std::vector<CsvColumn> columns = trace_columns(with_axes_found(csv_bytes, trace_columns, options, warn));
  drop_lone_height(csv_bytes, columns);
  columns[kState].read_label = read_state;
  columns[kOrder].read_label = read_order;
  columns[kFollower].read_label = [&names](std::string_view name) {
    if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
    return static_cast<double>(std::ranges::find(names, name) - names.begin());
  };
  std::vector<std::vector<TraceRow>> rows;  // by follower
  const auto read_row = [&](std::size_t line, std::span<const double> values) {
    if (names.size() > KITE_MAX_FOLLOWERS)
      throw UserError(tr("line {}: this is a 17th follower; the limit is 16", line));
    const std::size_t follower = std::isnan(values[kFollower]) ? 0 : static_cast<std::size_t>(values[kFollower]);
    rows.resize(std::max(rows.size(), follower + 1));
    *std::ranges::copy(values, rows[follower].emplace_back().begin()).out = static_cast<double>(line);
  };
  const std::vector<bool> stated = read_csv(csv_bytes, columns, read_row, warn);
  std::erase_if(rows, [](const auto& own) { return own.size() < 2; });
  if (rows.empty()) throw UserError(tr("a trace needs at least 2 rows of t,player_x,player_y,x,y under its header"));
  const StatedUnits units{stated[kTime], stated[kPlayerX]};
  std::vector<Logged> followers;
  std::set<Gap> gaps;
  bool has_warned = false;
  const Warn warn_once = [&](const std::string& warning) {
    if (!std::exchange(has_warned, true)) warn(warning);
  };
  for (auto& own : rows) {
    even_out_between_gaps(own);
    Logged& logged = followers.emplace_back(logged_from(own, options));
    logged.body.review_repeats(warn);
    if (followers.size() == 1) logged.player.review(units, options, warn);
    review_distances(distances_in(own), max, logged.player.rows(), units, warn_once);
    gaps.insert(logged.gaps.begin(), logged.gaps.end());
    own = {};
    logged.player.finish();
    logged.body.finish();
  }
  review_gaps(std::vector(gaps.begin(), gaps.end()),
              [&](const std::string& warning) { warn(tr("{}, and the follower is not judged there", warning)); });
  return followers;
}

void choose_rate(Take& take, const Track& track) {
  std::vector<double> steps = track.times();
  std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
  const auto middle = steps.begin() + 1 + (std::ssize(steps) - 1) / 2;
  std::nth_element(steps.begin() + 1, middle, steps.end());
  take.logged_interval = *middle;
  take.hz = std::min(kMaxHz, std::ceil(kSlowestTicks * *middle - 0.01) / *middle);
  if (*middle < 1 / kSlowestTicks) take.hz = std::min(kMaxHz, 1 / *middle);
  if (std::abs(take.hz - std::round(take.hz)) < 1e-6) take.hz = std::round(take.hz);
}

}  // namespace

FollowerFrame watched_follower(int number, const PlayerFrame& body, const PlayerFrame& player, const Preset& preset) {
  static const Parameter& min = parameter("distance.min");
  static const Parameter& max = parameter("distance.max");
  static const Parameter& walk = parameter("gait.walk_speed");
  static const Parameter& run = parameter("gait.run_speed");
  const Vec offset = body.position - player.position;
  FollowerFrame follower{number,
                         KITE_GAIT_STAND,
                         {sizeof(kite_body), to_c(body.position), to_c(body.velocity), body.facing, body.height},
                         {}};
  kite_explanation& why = follower.why;
  why.state = glm::length(body.velocity) > kMovingSpeed ? KITE_STATE_FOLLOW : KITE_STATE_IDLE;
  if (const double speed = glm::length(body.velocity); speed > preset[walk])
    follower.gait = speed > preset[run] ? KITE_GAIT_RUN : KITE_GAIT_WALK;
  why.side = glm::dot(offset, direction(player.facing + 90)) >= 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT;
  why.slot = why.other_slot = to_c(body.position);
  why.fan_origin = why.seen_position = to_c(player.position);
  why.fan_heading = why.seen_facing = player.facing;
  why.slot_angle = angle_from_rear(offset, player.facing);
  why.min_distance = preset[min];
  why.max_distance = preset[max];
  return follower;
}

Take read_trace(std::string_view csv_bytes, const Preset& preset, const LogOptions& options, const Warn& warn) {
  std::vector<Logged> followers = read_followers(csv_bytes, preset.get("distance.max"), options, warn);
  Track& player =
      std::ranges::max_element(followers, {}, [](const Logged& one) { return one.player.duration(); })->player;
  Take take;
  take.start_time = player.start_time();
  choose_rate(take, player);
  for (int number = 0; number < std::ssize(followers); ++number)
    take.commands.emplace_back(0, AddFollower{number, preset});
  for (std::size_t tick = 0; tick <= player.last_tick(take.hz); ++tick) {
    Frame frame{player.frame(tick, take.hz), {}};
    const double time = take.time_of(tick);
    for (int number = 0; number < std::ssize(followers); ++number) {
      Logged& logged = followers[static_cast<std::size_t>(number)];
      const double own_tick = std::round((time - logged.body.start_time()) * take.hz);
      if (own_tick < 0 || own_tick > static_cast<double>(logged.body.last_tick(take.hz))) continue;
      if (logged.is_missing_at(logged.body.start_time() + own_tick / take.hz, take.hz)) continue;
      FollowerFrame& follower = frame.followers.emplace_back(watched_follower(
          number, logged.body.frame(static_cast<std::size_t>(own_tick), take.hz), frame.player, preset));
      const auto& note = *(std::ranges::upper_bound(logged.notes.begin() + 1, logged.notes.end(), time + 0.5 / take.hz,
                                                    {}, &Logged::Note::time) -
                           1);
      if (!std::isnan(note.state)) follower.why.state = static_cast<kite_state>(note.state);
      if (!std::isnan(note.order)) follower.why.order = static_cast<int>(note.order);
      follower.why.goal = to_c(follower.place());  // which a trace does not hold
      if (glm::length(note.slot) < kMaxCoordinate)
        follower.why.slot = follower.why.other_slot = {note.slot.x, note.slot.y};
    }
    take.append(std::move(frame));
  }
  return take;
}

bool is_trace(const Path& path, const LogOptions& options) {
  std::string start(1U << 16U, '\0');
  std::ifstream file = open_file(path);
  start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
  return has_layout(to_utf8(start, options.encoding, false), trace_columns, options);
}

}  // namespace kite::lab
