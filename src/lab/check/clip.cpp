#include "lab/check/clip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/camera/camera.hpp"
#include "lab/io/language.hpp"
#include "lab/player/recorded_path.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::lab {
namespace {

constexpr double kPositionStep = 1e-6;     // m: what is kept of a position
constexpr double kFacingStep = 1e-4;       // degrees
constexpr double kCameraStep = 1e-2;       // degrees
constexpr std::size_t kLongestLine = 512;  // ticks between rows, which bounds the search for them
constexpr std::size_t kLeastRowBytes = 20;
constexpr double kTrialSeconds = 20;                                       // of the range, on which a lead-in is judged
constexpr std::array kLeadIns{0.0, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0};  // s

[[noreturn]] void refuse_as_too_long() {
  throw UserError(tr("this range would make a scenario of over 1 MB, which is the limit; choose a shorter loop range"));
}

enum class Digits { kRounded, kAll };

bool lies_between(const PathRow& row, const PathRow& from, const PathRow& to, Digits digits) {
  const double slack = digits == Digits::kAll ? 0 : 1;
  const double share = static_cast<double>(row.tick - from.tick) / static_cast<double>(to.tick - from.tick);
  const auto angle_fits = [&](double angle, double start, double end, double step) {
    return std::abs(wrap_degrees(angle - blend_degrees(start, end, share))) <= slack * step;
  };
  return glm::length(from.position + (to.position - from.position) * share - row.position) <= slack * kPositionStep &&
         std::abs(std::lerp(from.height, to.height, share) - row.height) <= slack * kPositionStep &&
         angle_fits(row.facing, from.facing, to.facing, kFacingStep) &&
         angle_fits(row.camera_facing.value_or(0), from.camera_facing.value_or(0), to.camera_facing.value_or(0),
                    kCameraStep);
}

// A row for each tick, but those that a straight line would give back.
RecordedPath path_of(const Take& take, TickRange range, Digits digits) {
  const bool has_camera = take.frame(range.last).player.has_camera;
  RecordedPath path;
  path.row_hz = take.hz;
  const std::shared_ptr<const Level> level = take.setup_at(range.last).level;
  path.has_heights = level->has_mesh();
  if (level->has_moving_parts()) path.start = take.time_of(range.first);
  const auto keep = [&](PathRow row) {
    if (digits == Digits::kRounded) {
      row.position = {rounded(row.position.x, kPositionStep), rounded(row.position.y, kPositionStep)};
      row.height = rounded(row.height, kPositionStep);
      row.facing = rounded(row.facing, kFacingStep);
      if (row.camera_facing) row.camera_facing = rounded(*row.camera_facing, kCameraStep);
    }
    path.rows.push_back(row);
    if (path.rows.size() * kLeastRowBytes > kMaxDocumentBytes) refuse_as_too_long();
  };
  std::vector<PathRow> line;  // from the last row kept
  for (std::size_t tick = range.first; tick <= range.last; ++tick) {
    const PlayerFrame& player = take.frame(tick).player;
    PathRow row{tick - range.first, player.position, player.facing, {}, player.teleported && tick > range.first,
                player.height};
    if (has_camera) row.camera_facing = player.has_camera ? player.camera_facing : camera_at(take, tick, {}).facing;
    const auto fits = [&](const PathRow& passed) { return lies_between(passed, line.front(), row, digits); };
    if (line.empty()) keep(row);
    if (line.size() > 1 && (row.teleport || line.back().teleport || line.size() > kLongestLine ||
                            !std::all_of(line.begin() + 1, line.end(), fits))) {
      keep(line.back());
      line.erase(line.begin(), line.end() - 1);
    }
    line.push_back(row);
  }
  keep(line.back());
  return path;
}

// Members are numbered afresh, in their order. An order that stands as the range begins is given at once.
std::vector<TimedOrder> orders_in(const Take& take, TickRange range, const Setup& setup) {
  std::vector<TimedOrder> orders;
  for (const Command& command : take.commands_in(0, range.last + 1)) {
    const auto* order = std::get_if<GiveOrder>(&command.action);
    if (order == nullptr || !setup.presets.contains(order->follower)) continue;
    TimedOrder timed{static_cast<double>(std::max(command.tick, range.first + 1) - range.first - 1) / take.hz, *order};
    timed.order.follower = static_cast<int>(std::distance(setup.presets.begin(), setup.presets.find(order->follower)));
    if (command.tick <= range.first) {
      const FollowerFrame* then = take.frame(range.first).find(order->follower);
      if (then == nullptr || then->why.order == KITE_ORDER_FOLLOW || order->kind == kCutscene) continue;
      std::erase_if(orders, [&](const TimedOrder& older) { return older.order.follower == timed.order.follower; });
      if (then->why.order == KITE_ORDER_WAIT)
        timed.order = {timed.order.follower, KITE_ORDER_WAIT,
                       Destination{to_place(then->why.goal).position, then->why.goal.height, true}, order->facing};
    }
    orders.push_back(timed);
  }
  return orders;
}

RecordedPath ordered_path_of(const Take& take, TickRange range, const Setup& setup, Digits digits = Digits::kRounded) {
  RecordedPath path = path_of(take, range, digits);
  path.orders = orders_in(take, range, setup);
  return path;
}

// Plays `path`, which starts `lead` ticks before the range. Members are numbered afresh, in their order.
double drift_of(RecordedPath path, std::size_t lead, const Take& take, TickRange range, const Setup& setup) {
  Runner runner = start_run(path.frame(0, take.hz), path.start_time(), take.hz, setup.tuning, {}, 0, setup.level);
  std::vector<int> numbers;
  for (const auto& [number, preset] : setup.presets) {
    runner.command(AddFollower{static_cast<int>(numbers.size()), preset});
    numbers.push_back(number);
  }
  for (std::size_t tick = 0; tick < lead; ++tick) step_along(runner, path);
  double drift = 0;
  for (std::size_t tick = range.first; tick <= range.last; ++tick) {
    step_along(runner, path);
    for (const FollowerFrame& again : runner.take().frame(runner.take().last_tick()).followers) {
      const FollowerFrame* was = take.frame(tick).find(numbers.at(static_cast<std::size_t>(again.follower)));
      if (was != nullptr) drift = std::max(drift, glm::length(again.position() - was->position()));
    }
  }
  return drift;
}

// Followers start a scenario at rest, on their usual side. This finds the fewest ticks that bring them to where they
// were.
std::size_t choose_lead(const Take& take, TickRange range, const Setup& setup) {
  range.last = std::min(range.last, range.first + take.ticks_in(kTrialSeconds));
  std::size_t best = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const double seconds : kLeadIns) {
    const std::size_t lead = std::min(range.first, take.ticks_in(seconds));
    const double drift =
        drift_of(ordered_path_of(take, {range.first - lead, range.last}, setup), lead, take, range, setup);
    if (drift <= kClipTolerance) return lead;
    if (drift < 0.8 * least) {  // a longer one must be worth the wait
      best = lead;
      least = drift;
    }
    if (lead == range.first) break;
  }
  return best;
}

// The basics, and no more of what is easily counted than the designer saw and accepted.
Json expectations_met_by(const Take& take, TickRange range, const Setup& setup, double lead_in) {
  Json list = Json::array({"basics"});
  for (const auto& [type, measure, says] :
       {std::tuple{int{KITE_EVENT_SIDE}, "side_changes", "Changes side no more than in the clip"},
        {int{KITE_EVENT_WARP}, "warps", "Warps no more than in the clip"}}) {
    std::ptrdiff_t most = 0;
    for (const auto& member : setup.presets) {
      most = std::max(most, std::ranges::count_if(take.events_in(range.first, range.last + 1),
                                                  [&, kind = type](const Event& event) {
                                                    return event.type == kind && event.follower == member.first;
                                                  }));
    }
    list.push_back({{"says", says}, {"measure", measure}, {"from", lead_in}, {"at_most", most}});
  }
  return list;
}

void add_party(Json& document, const Setup& setup) {
  document["followers"] = setup.presets.size();
  const Preset& first = setup.presets.begin()->second;
  if (std::ranges::all_of(setup.presets, [&](const auto& member) { return member.second == first; })) {
    document["preset"] = preset_to_json(first);
    return;
  }
  for (const auto& [number, preset] : setup.presets) document["presets"].push_back(preset_to_json(preset));
}

}  // namespace

Json level_entry(const Level& level) {
  const Warn ignore = ignore_warning;
  for (const std::string& name : json_names_in(shipped_levels())) {
    if (open_level(name, {}, ignore, shipped_levels()).level == level) return name;
  }
  Json entry = level_to_json(level);
  if (pretty(entry).size() > kMaxDocumentBytes) {
    throw UserError(
        tr("this level is too large to go inside a scenario, whose limit is 1 MB; save the recording instead, which "
           "holds the level too"));
  }
  return entry;
}

Clip make_clip(const Take& take, TickRange range, const std::string& name) {
  if (range.last <= range.first) throw UserError(tr("this range is a single moment; a scenario needs a longer one"));
  const Setup setup = take.setup_at(range.last);
  if (setup.presets.empty()) throw UserError(tr("a scenario needs a follower, and this take has none"));

  Json document{{"format", "kite-scenario"}, {"version", 1}, {"name", name}};
  document["notes"] = fmt::format("From {:.2f} s to {:.2f} s of {}.", take.time_of(range.first),
                                  take.time_of(range.last), take.title.empty() ? "a take" : take.title);
  if (take.hz != kDefaultHz) document["hz"] = take.hz;
  add_party(document, setup);
  if (*setup.level != Level()) document["level"] = level_entry(*setup.level);

  const std::size_t lead = choose_lead(take, range, setup);
  document["expect"] = expectations_met_by(take, range, setup, static_cast<double>(lead) / take.hz);
  document["player"] = tuning_to_json(setup.tuning);
  const auto clip_with = [&](Digits digits) {
    RecordedPath path = ordered_path_of(take, {range.first - lead, range.last}, setup, digits);
    if (!path.orders.empty()) document["orders"] = orders_to_json(path.orders);
    path.lead_in = static_cast<double>(lead) / take.hz;
    document["player"]["path"] = path_to_json(path);
    std::string text = pretty(document);
    if (text.size() > kMaxDocumentBytes) refuse_as_too_long();
    return Clip{std::move(text), path.lead_in, drift_of(path, lead, take, range, setup)};
  };
  Clip clip = clip_with(Digits::kRounded);
  if (clip.drift <= kClipTolerance) return clip;
  // Where a follower's choice is a dead heat, even a micrometre tips it.
  try {
    Clip exact = clip_with(Digits::kAll);
    return exact.drift <= kClipTolerance ? exact : clip;
  } catch (const UserError&) {
    return clip;  // too long with every digit
  }
}

}  // namespace kite::lab
