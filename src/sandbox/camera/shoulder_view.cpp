// The camera is level and lower than the walls, so each column of pixels shows one wall at most, and each row of the
// ground lies at one depth. That gives exact hiding and clipping with no depth buffer and no sorting of walls.
#include "sandbox/camera/shoulder_view.hpp"

#include <algorithm>
#include <cmath>

#include "sandbox/editor/polygons.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kEyeHeight = 1.9;   // m
constexpr double kWallHeight = 2.6;  // m
constexpr double kBodyHeight = 1.7;  // m
constexpr double kNear = 0.2;        // m
constexpr double kFar = 40;          // m, where the fog is complete
constexpr float kHorizon = 0.2F;     // of the picture's height, from its top
constexpr ImU32 kSky = colour::kBackdrop;

ImU32 mixed(ImU32 from, ImU32 to, double share) {
  const ImVec4 start = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 end = ImGui::ColorConvertU32ToFloat4(to);
  return ImGui::ColorConvertFloat4ToU32(start + (end - start) * static_cast<float>(share));
}

ImU32 fogged(ImU32 ink, double depth) { return mixed(ink, kSky, std::clamp(depth / kFar, 0.0, 1.0)); }

// Places are in CameraSpace: x is the depth, and y is to the left.
struct Lens {
  ImDrawList& list;
  ImVec2 corner;
  ImVec2 size;
  double spread;  // m to either side that are in view, for each m of depth

  double focal() const { return size.x / 2 / spread; }
  double horizon() const { return corner.y + std::round(size.y * kHorizon); }
  float x_of(Vec place) const { return static_cast<float>(corner.x + size.x / 2 - focal() * place.y / place.x); }
  float y_of(double depth, double height) const {
    return static_cast<float>(horizon() + focal() * (kEyeHeight - height) / depth);
  }
  // Left over depth, for the sight line through a column's left edge.
  double slope_of(double column) const { return (size.x / 2 - column) / focal(); }

  // Cuts a line down to what is in view, and gives whether any is.
  bool clip(Vec& from, Vec& to) const {
    for (const auto& [normal, least] :
         {std::pair{Vec(1, 0), kNear}, {{-1, 0}, -kFar}, {{spread, 1}, 0}, {{spread, -1}, 0}}) {
      const double start = glm::dot(normal, from) - least;
      const double end = glm::dot(normal, to) - least;
      if (start < 0 && end < 0) return false;
      if (start < 0 || end < 0) (start < 0 ? from : to) = from + (to - from) * (start / (start - end));
    }
    return true;
  }
};

std::vector<Polygon> in_view(const std::vector<Polygon>& polygons, const CameraSpace& seen, double spread) {
  std::vector<Polygon> kept;
  for (const Polygon& polygon : polygons) {
    unsigned outside = ~0U;  // a bit for each side of the view that every corner is beyond
    for (const Vec corner : polygon) {
      const Vec place = seen(corner);
      outside &= (place.x < kNear ? 1U : 0U) | (place.x > kFar ? 2U : 0U) | (place.y > place.x * spread ? 4U : 0U) |
                 (place.y < -place.x * spread ? 8U : 0U);
    }
    if (outside != 0) continue;
    Polygon& places = kept.emplace_back(polygon);
    std::ranges::transform(places, places.begin(), seen);
    if (signed_area(places) < 0) std::ranges::reverse(places);
  }
  return kept;
}

// A row at a time, which suits any outline, convex or not.
void fill_ground(const Lens& lens, const Polygon& outline, ImU32 ink) {
  const auto [nearest, furthest] = std::ranges::minmax(outline, {}, [](Vec place) { return place.x; });
  const auto first = static_cast<int>(lens.y_of(std::min(furthest.x, kFar), 0));
  const auto end = static_cast<int>(std::min(lens.y_of(std::max(nearest.x, kNear), 0), lens.corner.y + lens.size.y));
  std::vector<float> crossings;
  for (int row = first; row <= end; ++row) {
    const double depth = lens.focal() * kEyeHeight / (row + 0.5 - lens.horizon());
    crossings.clear();
    Vec from = outline.back();
    for (const Vec to : outline) {
      if ((from.x < depth) != (to.x < depth)) {
        const float x = lens.x_of(from + (to - from) * ((depth - from.x) / (to.x - from.x)));
        crossings.push_back(std::round(std::clamp(x, lens.corner.x, lens.corner.x + lens.size.x)));
      }
      from = to;
    }
    std::ranges::sort(crossings);
    const auto y = static_cast<float>(row);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
      lens.list.AddRectFilled({crossings[index], y}, {crossings[index + 1], y + 1}, fogged(ink, depth));
  }
}

void draw_grid(const Lens& lens, const CameraSpace& seen, Vec camera) {
  constexpr int kReach = 16;  // m
  constexpr int kPiece = 2;   // m of line in one shade
  const Vec centre{std::round(camera.x), std::round(camera.y)};
  for (int line = -kReach; line <= kReach; ++line) {
    for (int along = -kReach; along < kReach; along += kPiece) {
      for (const auto& [start, way] :
           {std::pair{Vec(line, along), Vec(0, kPiece)}, {Vec(along, line), Vec(kPiece, 0)}}) {
        Vec from = seen(centre + start);
        Vec to = seen(centre + start + way);
        const double strength = 1 - glm::length(from + to) / 2 / kReach;
        if (strength <= 0 || !lens.clip(from, to)) continue;
        lens.list.AddLine({lens.x_of(from), lens.y_of(from.x, 0)}, {lens.x_of(to), lens.y_of(to.x, 0)},
                          faded(colour::kText, static_cast<float>(0.16 * strength)));
      }
    }
  }
}

struct Face {
  Vec from{};
  Vec to{};

  double depth_along(double slope) const { return cross(from, to) / cross({1, slope}, to - from); }
};

struct Column {
  Face face;
  double depth = std::numeric_limits<double>::infinity();  // with no wall
};

// A game would pull its camera in, or fade such a wall. Leaving it out keeps the picture true to the measures.
bool screens(const Face& face, Vec player) {
  if (cross(face.to - face.from, player - face.from) <= 0) return false;  // the player is on the camera's side of it
  const auto slope = [](Vec place) { return place.y / place.x; };
  return player.x > kNear && slope(face.from) > slope(player - Vec(0, kPlayerRadius)) &&
         slope(face.to) < slope(player + Vec(0, kPlayerRadius));
}

std::vector<Column> nearest_faces(const Lens& lens, const std::vector<Polygon>& walls, Vec player) {
  std::vector<Column> columns(static_cast<std::size_t>(lens.size.x));
  const auto column_of = [&](Vec place) {
    return static_cast<std::size_t>(std::clamp(std::round(lens.x_of(place) - lens.corner.x), 0.0F, lens.size.x));
  };
  for (const Polygon& wall : walls) {
    for (std::size_t index = 0; index < wall.size(); ++index) {
      Face face{wall[index], wall[(index + 1) % wall.size()]};
      const bool faces_camera = cross(face.from, face.to) < 0;
      if (!faces_camera || !lens.clip(face.from, face.to) || screens(face, player)) continue;
      for (std::size_t at = column_of(face.from); at < column_of(face.to); ++at) {
        const double depth = face.depth_along(lens.slope_of(static_cast<double>(at) + 0.5));
        if (depth > 0 && depth < columns[at].depth) columns[at] = {face, depth};
      }
    }
  }
  return columns;
}

void draw_walls(const Lens& lens, const std::vector<Column>& columns, double camera_facing) {
  const Vec light = direction(25 - camera_facing);
  float x = lens.corner.x;
  for (const auto& [face, depth] : columns) {
    x += 1;
    if (depth > kFar) continue;
    const double shade = 0.45 * std::abs(glm::dot(glm::normalize(face.to - face.from), light));
    lens.list.AddRectFilled({x - 1, std::max(lens.corner.y, lens.y_of(depth, kWallHeight))},
                            {x, std::min(lens.corner.y + lens.size.y, lens.y_of(depth, 0))},
                            fogged(mixed(colour::kWall, kSky, shade), depth));
  }
}

struct Body {
  Vec place;
  double radius;
  ImU32 ink;
  ImU32 outline = kSky;
};

void draw_figure(const Lens& lens, const Body& body) {
  constexpr double kHeadRadius = 0.13;  // m
  const double depth = body.place.x;
  const auto pixels = [&](double metres) { return static_cast<float>(lens.focal() * metres / depth); };
  const float x = lens.x_of(body.place);
  const float half = std::max(1.0F, pixels(body.radius));
  const ImVec2 shoulder{x - half, lens.y_of(depth, kBodyHeight - 2.2 * kHeadRadius)};
  const ImVec2 foot{x + half, lens.y_of(depth, 0)};
  const ImU32 ink = fogged(body.ink, depth);
  lens.list.AddRectFilled(shoulder - ImVec2(1, 1), foot + ImVec2(1, 1), body.outline, half * 0.7F);
  lens.list.AddRectFilled(shoulder, foot, ink, half * 0.7F);
  lens.list.AddCircleFilled({x, lens.y_of(depth, kBodyHeight - kHeadRadius)}, pixels(kHeadRadius), ink, 24);
}

// Once for each run of columns in which no wall is nearer.
void draw_body(const Lens& lens, const std::vector<Column>& columns, const Body& body) {
  if (body.place.x < kNear || body.place.x > kFar) return;
  const auto column_at = [&](double left, float margin) {
    const float x = lens.x_of(body.place + Vec(0, left)) - lens.corner.x + margin;
    return columns.begin() + static_cast<std::ptrdiff_t>(std::clamp(x, 0.0F, lens.size.x));
  };
  const auto is_open = [&](const Column& column) { return column.depth > body.place.x; };
  const auto x_at = [&](auto column) { return lens.corner.x + static_cast<float>(column - columns.begin()); };
  const double reach = std::max(body.radius, kPlayerRadius);
  const auto end = column_at(-reach, 3);
  for (auto from = std::find_if(column_at(reach, -2), end, is_open); from != end;) {
    const auto to = std::find_if_not(from, end, is_open);
    lens.list.PushClipRect({x_at(from), lens.corner.y}, {x_at(to), lens.corner.y + lens.size.y}, true);
    draw_figure(lens, body);
    lens.list.PopClipRect();
    from = std::find_if(to, end, is_open);
  }
}

// The furthest first.
std::vector<Body> bodies_of(const Desk& desk, const CameraSpace& seen) {
  const Setup& setup = desk.session.setup();
  std::vector<Body> bodies{{seen(desk.frame.player.position), kPlayerRadius, colour::kPlayer}};
  for (const auto& [position, radius] : setup.level->bystanders)
    bodies.push_back({seen(position), radius, colour::kBystander});
  const double height = desk.frame.player.height;
  for (const Walker& walker : setup.level->walkers) {
    const Place place = to_place(walker_at(walker, desk.session.time_to_draw()).place);
    if (is_one_floor(place.height, height)) bodies.push_back({seen(place.position), walker.radius, colour::kBystander});
  }
  for (const FollowerFrame& follower : desk.frame.followers) {
    if (std::abs(follower.body.height - height) > kBodyHeight) continue;
    const double radius = desk.body_radius(follower.follower);
    const bool stands_out = desk.frame.followers.size() > 1 && &follower == desk.selected_follower();
    bodies.push_back(
        {seen(follower.position()), radius, state_colour(follower.why.state), stands_out ? colour::kText : kSky});
  }
  std::ranges::sort(bodies, {}, [](const Body& body) { return -body.place.x; });
  return bodies;
}

// The player's storey, drawn flat.
std::vector<Polygon> floors_at(const NavMesh& mesh, double height) {
  std::vector<Polygon> floors;
  for (const std::vector<std::uint32_t>& face : mesh.faces) {
    if (std::ranges::none_of(face,
                             [&](std::uint32_t vertex) { return is_one_floor(mesh.vertices[vertex].height, height); }))
      continue;
    Polygon& outline = floors.emplace_back();
    for (const std::uint32_t vertex : face) outline.push_back(mesh.vertices[vertex].position);
  }
  return floors;
}

}  // namespace

CameraPose shown_camera(const Desk& desk) {
  const Session& session = desk.session;
  CameraPose camera = camera_at(session.take(), session.tick(), desk.settings.camera);
  camera.position += desk.frame.player.position - session.take().frame(session.tick()).player.position;
  return camera;
}

void draw_shoulder_view(const Desk& desk, ImVec2 corner, ImVec2 size) {
  const CameraPose camera = shown_camera(desk);
  const CameraSpace seen(camera);
  const Level& level = *desk.session.setup().level;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Lens lens{list, corner, size, std::tan(radians(desk.settings.camera.field_of_view / 2))};
  list.PushClipRect(corner, corner + size, true);

  list.AddRectFilled(corner, corner + size, kSky);
  const double wide = kFar * lens.spread;
  if (!level.has_mesh())
    fill_ground(lens, {{kNear, -wide}, {kFar, -wide}, {kFar, wide}, {kNear, wide}}, colour::kFloor);
  for (const Polygon& floor : in_view(floors_at(level.mesh, desk.frame.player.height), seen, lens.spread))
    fill_ground(lens, floor, colour::kFloor);
  draw_grid(lens, seen, camera.position);
  for (const Polygon& hazard : in_view(level.hazards, seen, lens.spread)) fill_ground(lens, hazard, colour::kHazard);
  for (const Platform& platform : level.platforms) {
    for (const Polygon& deck :
         in_view({deck_outline(platform, deck_at(platform, desk.session.time_to_draw()))}, seen, lens.spread))
      fill_ground(lens, deck, colour::kDeck);
  }
  const std::vector<Polygon> walls = in_view(level.walls, seen, lens.spread);
  for (const Polygon& wall : walls) fill_ground(lens, wall, colour::kWall);  // all that shows of one that is left out
  const std::vector<Column> columns = nearest_faces(lens, walls, seen(desk.frame.player.position));
  draw_walls(lens, columns, camera.facing);
  for (const Body& body : bodies_of(desk, seen)) draw_body(lens, columns, body);
  list.PopClipRect();
}

}  // namespace kite::sandbox
