#include "lab/level/moving_ai.hpp"

#include <fmt/format.h>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/spawn.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr std::string_view kFloor = ".GS";
constexpr std::string_view kSolid = "@OTW";

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  // The next line that is not blank; empty at the end.
  std::string_view next() {
    while (!rest_.empty()) {
      const std::size_t end = std::min(rest_.find('\n'), rest_.size());
      const std::string_view line = trimmed(rest_.substr(0, end));
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
      ++number_;
      if (!line.empty()) return line;
    }
    return {};
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    throw UserError(tr("line {}: {}", std::max<std::size_t>(number_, 1), problem));
  }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

CellGrid read_header(Lines& lines) {
  Vec size{};
  for (std::string line; (line = text::lower_case(lines.next())) != "map";) {
    if (line.starts_with("type")) continue;
    const std::string key = line.substr(0, line.find_first_of(" \t"));
    if (key != "width" && key != "height") {
      lines.refuse(fmt::format("found \"{}\"; a Moving AI map starts with the lines type, height, width and map",
                               text::abridged(line)));
    }
    const std::optional<WrittenNumber> count = read_number(line.substr(key.size()));
    if (!count || count->value < 1 || count->value != std::floor(count->value))
      lines.refuse(fmt::format("found \"{}\"; the {} should be a whole number, 1 or more", text::abridged(line), key));
    (key == "width" ? size.x : size.y) = count->value;
  }
  if (size.x == 0 || size.y == 0) lines.refuse("the height and the width should both be given before \"map\"");
  check_cell_count(size.x, size.y);
  return {static_cast<std::size_t>(size.x), static_cast<std::size_t>(size.y)};
}

CellGrid read_cells(Lines lines) {
  CellGrid grid = read_header(lines);
  for (std::size_t row = 0; row < grid.rows; ++row) {
    const std::string_view line = lines.next();
    if (line.empty()) lines.refuse(fmt::format("the map ends after {} rows; its height is {}", row, grid.rows));
    for (std::size_t column = 0; column < std::min(line.size(), grid.columns); ++column) {
      if (kFloor.find(line[column]) != std::string_view::npos) continue;
      if (kSolid.find(line[column]) == std::string_view::npos) {
        lines.refuse(fmt::format("column {} is {:?}; it should be floor (one of {}) or solid (one of {})", column + 1,
                                 line[column], kFloor, kSolid));
      }
      grid.solid[row * grid.columns + column] = 1;
    }
    if (line.size() != grid.columns)
      lines.refuse(fmt::format("this row has {} cells; the width is {}", line.size(), grid.columns));
  }
  if (!lines.next().empty()) lines.refuse(fmt::format("there are more rows than the height of {}", grid.rows));
  return grid;
}

void add_frame(Level& level, Vec size, double thickness) {
  const Vec outer = size + thickness;
  level.walls.push_back(corners_of({{-thickness, -thickness}, {outer.x, 0}}));
  level.walls.push_back(corners_of({{-thickness, size.y}, outer}));
  level.walls.push_back(corners_of({{-thickness, 0}, {0, size.y}}));
  level.walls.push_back(corners_of({{size.x, 0}, {outer.x, size.y}}));
}

}  // namespace

Level read_moving_ai(std::string_view bytes, double cell_size) {
  const std::string decoded = text::decode(bytes);
  const CellGrid grid = read_cells(Lines(decoded));
  const Vec size = rounded(Vec(grid.columns, grid.rows) * cell_size);
  Level level;
  level.walls = merge_cells(grid, {0, grid.rows}, {1, -1});
  for (Polygon& wall : level.walls) {
    for (Vec& point : wall) point = rounded(point * cell_size);
  }
  const std::optional<Vec> spawn = find_roomy_spot(level, Box{{0, 0}, size}, cell_size);
  if (!spawn) throw UserError(tr("the map has no floor; floor is one of {}", kFloor));
  level.spawn = *spawn;
  add_frame(level, size, std::max(cell_size, 1.0));
  return level;
}

}  // namespace kite::lab
