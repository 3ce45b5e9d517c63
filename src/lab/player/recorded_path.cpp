#include "lab/player/recorded_path.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

constexpr double kRounding = 1e-6;  // of a tick
constexpr double kMostDegrees = 36000;

bool is_within(const Json& value, double limit) { return value.is_number() && std::abs(value.get<double>()) <= limit; }

std::size_t read_tick(const Json& value, double hz) {
  if (!value.is_number() || value < 0 || value.get<double>() != std::floor(value.get<double>()))
    throw UserError(tr("a tick should be a whole number, 0 or more"));
  if (value > kMaxSeconds * hz) throw UserError(tr("the path lasts longer than the limit of 8 hours"));
  return static_cast<std::size_t>(value.get<double>());
}

PathRow read_row(const Json& cells, const RecordedPath& path) {
  if (!cells.is_array() || cells.size() < 4 || cells.size() > 5)
    throw UserError(tr("it should be [tick, x, y, facing] or [tick, x, y, facing, camera]"));
  if (!is_within(cells[1], kMaxCoordinate) || !is_within(cells[2], kMaxCoordinate))
    throw UserError(tr("x and y should be numbers within {:g} m of the origin", kMaxCoordinate));
  if (!is_within(cells[3], kMostDegrees) || !is_within(cells.back(), kMostDegrees))
    throw UserError(tr("an angle should be a number from -{0} to {0}", kMostDegrees));

  PathRow row;
  row.tick = read_tick(cells[0], path.row_hz);
  row.position = {cells[1].get<double>(), cells[2].get<double>()};
  row.facing = wrap_degrees(cells[3].get<double>());
  if (cells.size() == 5) row.camera_facing = wrap_degrees(cells[4].get<double>());
  if (path.rows.empty()) {
    if (row.tick != 0) throw UserError(tr("its tick is {}; the first should be 0", row.tick));
    return row;
  }
  const PathRow& before = path.rows.back();
  if (row.tick <= before.tick)
    throw UserError(tr("its tick is {}; it should be later than the row before, {}", row.tick, before.tick));
  if (row.camera_facing.has_value() != before.camera_facing.has_value())
    throw UserError(tr("the camera is in some rows only; give it everywhere or nowhere"));
  return row;
}

void mark_teleport(RecordedPath& path, std::size_t tick) {
  const auto row = std::ranges::lower_bound(path.rows, tick, {}, &PathRow::tick);
  if (tick == 0 || row == path.rows.end() || row->tick != tick)
    throw UserError(tr("{} should be the tick of a row after the first", tick));
  row->teleport = true;
}

void read_heights(RecordedPath& path, const JsonObject& object) {
  const Json& heights = object.list("heights");
  if (heights.size() != path.rows.size() ||
      !std::ranges::all_of(heights, [](const Json& one) { return is_within(one, kMaxCoordinate); }))
    object.refuse("heights", tr("a number in metres for each of the {} rows", path.rows.size()));
  for (std::size_t index = 0; index < heights.size(); ++index) path.rows[index].height = heights[index].get<double>();
  path.has_heights = true;
}

}  // namespace

PlayerFrame RecordedPath::frame(std::size_t tick, double hz) {
  const double ticks_a_step = row_hz / hz;
  const double at = static_cast<double>(tick) * ticks_a_step;
  const auto row_from = [&](double place) {
    return std::ranges::lower_bound(rows, place, {}, [](const PathRow& row) { return static_cast<double>(row.tick); });
  };
  const auto next = std::clamp(row_from(at - kRounding), rows.begin() + 1, rows.end() - 1);
  const PathRow& from = *(next - 1);
  const PathRow& to = *next;
  const auto span = static_cast<double>(to.tick - from.tick);
  double share = std::min(1.0, (at - static_cast<double>(from.tick)) / span);
  if (to.teleport) share = std::floor(share + kRounding / span);

  PlayerFrame frame;
  frame.position = share == 1 ? to.position : from.position + (to.position - from.position) * share;
  frame.height = std::lerp(from.height, to.height, share);
  frame.has_height = has_heights;
  frame.facing = blend_degrees(from.facing, to.facing, share);
  const Vec velocity = (to.position - from.position) * (row_hz / span);
  if (tick > 0 && !to.teleport && glm::length(velocity) <= kFastestRun) frame.velocity = velocity;
  frame.teleported = std::any_of(row_from(at - ticks_a_step + kRounding), row_from(at + kRounding),
                                 [](const PathRow& row) { return row.teleport; });
  if (from.camera_facing && to.camera_facing) {
    frame.has_camera = true;
    frame.camera_facing = blend_degrees(*from.camera_facing, *to.camera_facing, share);
  }
  is_leading_in_ = at + 0.5 < lead_in * row_hz;
  return frame;
}

std::string RecordedPath::caption() const { return is_leading_in_ ? kLeadInCaption : ""; }

RecordedPath path_from_json(const JsonObject& object) {
  object.allow_only({"hz", "lead_in", "start", "teleports", "rows", "heights"});
  RecordedPath path;
  path.row_hz = object.number("hz", kMinHz, kMaxHz, kDefaultHz);
  for (const Json& cells : object.list("rows"))
    path.rows.push_back(within(tr("row {}", path.rows.size() + 1), [&] { return read_row(cells, path); }));
  if (path.rows.size() < 2) object.refuse("rows", tr("at least two rows, such as [[0, 0, 0, 0], [120, 3, 0, 0]]"));
  path.lead_in = object.number("lead_in", 0, path.duration(), 0);
  path.start = object.number("start", -1e19, 1e19, 0);
  if (object.has("heights")) read_heights(path, object);
  if (object.has("teleports")) {
    for (const Json& tick : object.list("teleports"))
      within("teleports", [&] { mark_teleport(path, read_tick(tick, path.row_hz)); });
  }
  return path;
}

Json path_to_json(const RecordedPath& path) {
  Json teleports = Json::array();
  Json rows = Json::array();
  for (const PathRow& row : path.rows) {
    if (row.teleport) teleports.push_back(row.tick);
    rows.push_back(Json::array({row.tick, row.position.x, row.position.y, row.facing}));
    if (row.camera_facing) rows.back().push_back(*row.camera_facing);
  }
  Json object{{"hz", path.row_hz}, {"lead_in", path.lead_in}, {"teleports", std::move(teleports)}};
  if (path.start != 0) object["start"] = path.start;
  if (path.has_heights) {
    for (const PathRow& row : path.rows) object["heights"].push_back(row.height);
  }
  object["rows"] = std::move(rows);
  return object;
}

}  // namespace kite::lab
