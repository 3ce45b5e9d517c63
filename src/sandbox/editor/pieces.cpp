#include "sandbox/editor/pieces.hpp"

#include <algorithm>

#include "lab/player/player_model.hpp"
#include "lab/shapes/plane.hpp"
#include "sandbox/editor/polygons.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;
using Kind = Piece::Kind;

template <typename AnyLevel, typename Visit>
void with_list_of(AnyLevel& level, Kind kind, const Visit& visit) {
  if (kind == Kind::kWall) visit(level.walls);
  if (kind == Kind::kHazard) visit(level.hazards);
  if (kind == Kind::kBystander) visit(level.bystanders);
  if (kind == Kind::kWalker) visit(level.walkers);
  if (kind == Kind::kLink) visit(level.links);
  if (kind == Kind::kPlatform) visit(level.platforms);
}

bool is_hit(const Shape& shape, Vec point, double height, double reach) {
  if (!shape.path.empty() &&
      std::ranges::none_of(shape.path, [&](const Place& place) { return is_one_floor(place.height, height); }))
    return false;
  for (std::size_t next = 0; next < shape.path.size(); ++next) {
    const Vec before = shape.path[next - std::min<std::size_t>(next, 1)].position;
    if (navigation::distance_to_segment(point, before, shape.path[next].position) <= reach) return true;
  }
  return touches(shape.outline, point, reach);
}

double radius_of(const Level& level, const Piece& piece) {
  if (piece.kind == Kind::kBystander) return level.bystanders[piece.index].radius;
  return piece.kind == Kind::kWalker ? level.walkers[piece.index].radius : 0;
}

}  // namespace

Shape shape_of(const Level& level, const Piece& piece) {
  switch (piece.kind) {
    case Kind::kWall:
      return {level.walls[piece.index], {}};
    case Kind::kHazard:
      return {level.hazards[piece.index], {}};
    case Kind::kBystander:
      return {{}, {{level.bystanders[piece.index].position}}};
    case Kind::kSpawn:
      return {{}, {level.spawn_place()}};
    case Kind::kWalker:
      return {{}, level.walkers[piece.index].path};
    case Kind::kLink:
      return {{}, {level.links[piece.index].from, level.links[piece.index].to}};
    case Kind::kPlatform:
      return {level.platforms[piece.index].deck, level.platforms[piece.index].path};
    default:
      return {};
  }
}

void reshape(Level& level, const Piece& piece, const Shape& shape) {
  const auto [kind, index] = piece;
  if (kind == Kind::kWall) level.walls[index] = shape.outline;
  if (kind == Kind::kHazard) level.hazards[index] = shape.outline;
  if (kind == Kind::kBystander) level.bystanders[index].position = shape.path.front().position;
  if (kind == Kind::kSpawn)
    std::tie(level.spawn, level.spawn_height) = std::pair(shape.path.front().position, shape.path.front().height);
  if (kind == Kind::kWalker) level.walkers[index].path = shape.path;
  if (kind == Kind::kLink) level.links[index] = {shape.path.front(), shape.path.back(), level.links[index].two_way};
  if (kind == Kind::kPlatform)
    std::tie(level.platforms[index].deck, level.platforms[index].path) = std::tie(shape.outline, shape.path);
}

std::vector<Grip> grips_of(const Level& level, const Piece& piece) {
  const auto [outline, path] = shape_of(level, piece);
  std::vector<Grip> grips;
  grips.reserve(2 * (outline.size() + path.size()));
  for (std::size_t index = 0; index < outline.size(); ++index) grips.push_back({true, index, false, outline[index]});
  for (std::size_t index = 0; index < path.size() && path.size() > 1; ++index)
    grips.push_back({false, index, false, path[index].position});
  for (std::size_t index = 1; index <= outline.size(); ++index)
    grips.push_back({true, index, true, (outline[index - 1] + outline[index % outline.size()]) / 2.0});
  for (std::size_t index = 1; index < path.size() && piece.kind != Kind::kLink; ++index)
    grips.push_back({false, index, true, (path[index - 1].position + path[index].position) / 2.0});
  return grips;
}

Piece piece_at(const Level& level, Vec point, double height, double reach) {
  if (is_hit(shape_of(level, {Kind::kSpawn}), point, height, kPlayerRadius + reach)) return {Kind::kSpawn};
  Piece found;
  const auto look_among = [&](Kind kind, double miss) {
    with_list_of(level, kind, [&](const auto& list) {
      for (std::size_t index = list.size(); index-- > 0 && found.kind == Kind::kNone;) {
        if (is_hit(shape_of(level, {kind, index}), point, height, radius_of(level, {kind, index}) + miss))
          found = {kind, index};
      }
    });
  };
  for (const Kind kind : {Kind::kBystander, Kind::kLink, Kind::kWalker, Kind::kPlatform}) look_among(kind, reach);
  // A direct hit goes before a near miss, so that walls that touch can be told apart.
  for (const double miss : {0.0, reach}) {
    for (const Kind kind : {Kind::kWall, Kind::kHazard}) look_among(kind, miss);
  }
  return found;
}

Piece duplicate(Level& level, const Piece& piece) {
  Piece copy;
  with_list_of(level, piece.kind, [&](auto& list) {
    copy = {piece.kind, list.size()};
    list.push_back(list[piece.index]);
  });
  return copy;
}

void erase_piece(Level& level, const Piece& piece) {
  with_list_of(level, piece.kind,
               [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(piece.index)); });
}

}  // namespace kite::sandbox
