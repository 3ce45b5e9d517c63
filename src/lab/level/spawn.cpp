#include "lab/level/spawn.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <queue>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/shapes/face_mesh.hpp"

namespace kite::lab {
namespace {

constexpr double kBodyRadius = 0.3;   // m
constexpr double kFineSquares = 1e6;  // beyond this many, a square is no smaller than a tile

// Where the outline crosses the line at height `y`, from left to right.
std::vector<double> crossings(const Polygon& polygon, double y) {
  std::vector<double> found;
  Vec from = polygon.back();
  for (const Vec to : polygon) {
    if ((from.y > y) != (to.y > y)) found.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    from = to;
  }
  std::ranges::sort(found);
  return found;
}

bool touches_body(const Polygon& polygon, Vec spot) {
  Vec from = polygon.back();
  for (const Vec to : polygon) {
    const Vec edge = to - from;
    const double share = from == to ? 0 : std::clamp(glm::dot(spot - from, edge) / glm::dot(edge, edge), 0.0, 1.0);
    if (glm::distance(spot, from + edge * share) < kBodyRadius) return true;
    from = to;
  }
  return encloses(polygon, spot);
}

// The area in squares, with a ring of blocked ones around it.
class RoomMap {
 public:
  RoomMap(const Box& area, double step)
      : origin_(area.low - step),
        step_(step),
        size_(glm::ceil((area.high - area.low) / step - 1e-9) + 2.0),
        columns_(static_cast<std::size_t>(size_.x)),
        room_(columns_ * static_cast<std::size_t>(size_.y)) {
    for (std::size_t at = columns_; at + columns_ < room_.size(); ++at)
      room_[at] = at % columns_ != 0 && (at + 1) % columns_ != 0 ? 1 : 0;
  }

  // A square is no larger than a tile, up to the limit on cells. An odd number to a tile puts one at the middle of a
  // corridor.
  static RoomMap for_tiles(const Box& area, double cell) {
    const Vec cells = (area.high - area.low) / cell;
    const double squares_a_cell = 25 * cells.x * cells.y <= kFineSquares ? 5 : 1;
    return {area, cell * std::max(1 / squares_a_cell, std::max(cells.x, cells.y) / kMaxCellsASide)};
  }

  void keep_only(const std::vector<Polygon>& floors) {
    const std::vector<std::uint16_t> inside_ring = std::exchange(room_, std::vector<std::uint16_t>(room_.size()));
    for (const Polygon& floor : floors) fill(in_squares(floor), 1);
    std::ranges::transform(room_, inside_ring, room_.begin(),
                           [](auto one, auto other) { return std::min(one, other); });
  }

  void block(const std::vector<Polygon>& polygons) {
    for (const Polygon& metres : polygons) {
      const Polygon polygon = in_squares(metres);
      fill(polygon, 0);
      Vec from = polygon.back();
      for (const Vec to : polygon) block_line(std::exchange(from, to), to);
    }
  }

  // Gives the area that was open, going by the squares' centres.
  double cover(const std::vector<Polygon>& polygons) {
    std::size_t squares = 0;
    for (const Polygon& polygon : polygons) squares += fill(in_squares(polygon), 0);
    return static_cast<double>(squares) * step_ * step_;
  }

  std::optional<Vec> take_roomiest_spot() {
    measure_room();
    Region largest;
    for (std::size_t at = 0; at < room_.size(); ++at) {
      if (room_[at] == 0) continue;
      const Region region = take_region(at);
      if (region.squares > largest.squares) largest = region;
    }
    if (largest.squares == 0) return std::nullopt;
    const std::size_t row = largest.roomiest / columns_;
    return rounded(origin_ + (Vec(largest.roomiest % columns_, row) + 0.5) * step_);
  }

 private:
  struct Region {
    std::size_t squares = 0;
    std::size_t roomiest = 0;
  };

  // The first square whose centre is not before `position`.
  static std::size_t first_past(double position, double count) {
    return static_cast<std::size_t>(std::clamp(std::ceil(position - 0.5), 0.0, count));
  }

  Polygon in_squares(Polygon polygon) const {
    for (Vec& point : polygon) point = (point - origin_) / step_;
    return polygon;
  }

  // Gives how many squares it changed.
  std::size_t fill(const Polygon& polygon, std::uint16_t room) {
    std::size_t changed = 0;
    const Box box = bounds_of(polygon);
    for (std::size_t row = first_past(box.low.y, size_.y); row < first_past(box.high.y, size_.y); ++row) {
      const std::vector<double> ends = crossings(polygon, static_cast<double>(row) + 0.5);
      for (std::size_t pair = 0; pair + 1 < ends.size(); pair += 2) {
        const std::size_t end = first_past(ends[pair + 1], size_.x);
        for (std::size_t column = first_past(ends[pair], size_.x); column < end; ++column)
          changed += std::exchange(room_[row * columns_ + column], room) != room ? 1U : 0U;
      }
    }
    return changed;
  }

  // A thin wall can slip between the squares' centres. An edge that runs along their borders blocks neither side.
  void block_line(Vec from, Vec to) {
    const int samples = 1 + static_cast<int>(std::min(2 * glm::distance(from, to), 8.0 * kMaxCellsASide));
    for (int sample = 0; sample < samples; ++sample) {
      const Vec point = glm::mix(from, to, (sample + 0.5) / samples);
      const Vec off_border = glm::abs(point - glm::round(point));
      if (std::min(off_border.x, off_border.y) < 1e-4) continue;
      if (point.x < 0 || point.y < 0 || point.x >= size_.x || point.y >= size_.y) continue;
      room_[static_cast<std::size_t>(point.y) * columns_ + static_cast<std::size_t>(point.x)] = 0;
    }
  }

  // Turns each open square's 1 into the number of king's moves to a blocked one.
  void measure_room() {
    const auto past_nearest = [&](std::size_t beside, std::size_t across) {
      return static_cast<std::uint16_t>(1 +
                                        std::min({room_[beside], room_[across - 1], room_[across], room_[across + 1]}));
    };
    for (std::size_t at = 0; at < room_.size(); ++at) {
      if (room_[at] != 0) room_[at] = past_nearest(at - 1, at - columns_);
    }
    for (std::size_t at = room_.size(); at-- > 0;) {
      if (room_[at] != 0) room_[at] = std::min(room_[at], past_nearest(at + 1, at + columns_));
    }
  }

  // Blocks the squares as it counts them.
  Region take_region(std::size_t start) {
    Region region;
    std::uint16_t most_room = 0;
    std::queue<std::size_t> waiting;
    const auto visit = [&](std::size_t at) {
      const std::uint16_t room = std::exchange(room_[at], 0);
      if (room == 0) return;
      if (room > most_room) region.roomiest = at;
      most_room = std::max(most_room, room);
      ++region.squares;
      waiting.push(at);
    };
    for (visit(start); !waiting.empty(); waiting.pop()) {
      const std::size_t at = waiting.front();
      for (const std::size_t next : {at - 1, at + 1, at - columns_, at + columns_}) visit(next);
    }
    return region;
  }

  Vec origin_;
  double step_;  // m
  Vec size_;     // squares
  std::size_t columns_;
  std::vector<std::uint16_t> room_;  // 0 where blocked
};

}  // namespace

bool encloses(const Polygon& polygon, Vec spot) {
  return std::ranges::count_if(crossings(polygon, spot.y), [&](double x) { return x < spot.x; }) % 2 == 1;
}

bool is_free_ground(const Level& level, Vec spot) {
  const auto in_the_way = [&](const Polygon& polygon) { return touches_body(polygon, spot); };
  return std::ranges::none_of(level.walls, in_the_way) && std::ranges::none_of(level.hazards, in_the_way);
}

std::optional<Vec> find_roomy_spot(const Level& level, const Box& area, double cell) {
  return find_roomy_spot(level, std::vector<Polygon>{corners_of(area)}, cell);
}

std::optional<Vec> find_roomy_spot(const Level& level, const std::vector<Polygon>& floors, double cell) {
  const Box area = bounds_of_all(floors);
  RoomMap map = RoomMap::for_tiles(area, cell);
  if (floors.size() != 1 || !std::ranges::is_permutation(floors[0], corners_of(area))) map.keep_only(floors);
  map.block(level.walls);
  map.block(level.hazards);
  return map.take_roomiest_spot();
}

Coverage measure_coverage(const Level& level, const std::vector<std::vector<Polygon>>& groups,
                          const std::vector<Polygon>& floors, double cell) {
  RoomMap map = RoomMap::for_tiles(bounds_of_all(floors), cell);
  Coverage coverage{map.cover(level.walls), {}};
  map.cover(level.hazards);
  for (const std::vector<Polygon>& group : groups) coverage.added.push_back(map.cover(group));
  return coverage;
}

Place find_roomy_place(const NavMesh& mesh) {
  const terrain::FaceMesh faces(mesh);
  if (faces.faces().count() == 0) throw UserError(tr("none of the mesh's faces covers any ground"));
  const Place place = faces.roomiest_place();
  return {rounded(place.position), rounded(Vec(place.height)).x};
}

}  // namespace kite::lab
