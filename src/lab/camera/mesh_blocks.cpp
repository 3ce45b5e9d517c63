#include "lab/camera/mesh_blocks.hpp"

#include <algorithm>

#include "lab/camera/scenery.hpp"
#include "lab/shapes/face_mesh.hpp"

namespace kite::lab {
namespace {

constexpr double kSlab = 0.4;       // m that a floor is thick
constexpr double kRiser = 0.1875;   // m
constexpr double kRailHeight = 1;   // m
constexpr double kProbeStep = 0.1;  // m

// A stretch of the mesh's edge, with the floor on its left.
struct Border {
  Place from;
  Place to;
  Slope floor;

  Vec out() const { return navigation::turned_right(glm::normalize(to.position - from.position)); }
};

Slope slope_through(const Place& first, const Place& second, const Place& third) {
  const Vec3 normal = glm::cross(to_vec3(second) - to_vec3(first), to_vec3(third) - to_vec3(first));
  return {first, normal.z > 1e-9 ? -Vec(normal) / normal.z : Vec(0)};
}

// One block if the face is flat, and otherwise a fan of triangles.
void add_face(std::span<const terrain::Spot> spots, std::vector<Block>& floors) {
  std::vector<Place> corners(spots.size());
  std::ranges::transform(spots, corners.begin(), terrain::from_spot);
  std::vector<Block> fan;
  for (std::size_t last = 2; last < corners.size(); ++last) {
    const Polygon outline{corners[0].position, corners[last - 1].position, corners[last].position};
    if (navigation::cross(outline[1] - outline[0], outline[2] - outline[0]) > 1e-6)
      fan.push_back({Block::Kind::kFloor, outline, slope_through(corners[0], corners[last - 1], corners[last]), kSlab});
  }
  if (fan.empty()) return;
  const Slope slope = fan.front().top;
  if (std::ranges::all_of(
          corners, [&](const Place& at) { return std::abs(slope.height_at(at.position) - at.height) < 0.005; })) {
    fan.resize(1);
    fan.front().outline.resize(corners.size());
    std::ranges::transform(corners, fan.front().outline.begin(), &Place::position);
  }
  floors.insert(floors.end(), fan.begin(), fan.end());
}

std::vector<Border> add_faces(const terrain::FaceMesh& mesh, std::vector<Block>& floors) {
  const terrain::Faces& faces = mesh.faces();
  std::vector<Border> borders;
  for (std::uint32_t face = 0; face < faces.count(); ++face) {
    const std::size_t first = floors.size();
    add_face(faces.corners_of(face), floors);
    if (floors.size() == first) continue;
    for (auto [index, end] = mesh.parts_of(face); index < end; ++index) {
      const terrain::Part& part = mesh.parts()[index];
      const terrain::Segment edge = mesh.segment_of(part);
      const Place from{terrain::from_point(edge.from), faces.height_along(part.side, part.begin)};
      const Place to{terrain::from_point(edge.to), faces.height_along(part.side, part.end)};
      if (part.beyond != terrain::kNoFace || glm::distance(from.position, to.position) < 0.02) continue;
      const Vec way = to.position - from.position;
      const Vec along = way * ((to.height - from.height) / glm::dot(way, way));
      const Vec out = Border{from, to, {}}.out();
      borders.push_back({from, to, {from, along + out * glm::dot(floors[first].top.gradient, out)}});
    }
  }
  return borders;
}

// Moves each border out by `radius`, to where the wall is, and floors the gap.
std::vector<Border> widened(const std::vector<Border>& borders, double radius, std::vector<Block>& floors) {
  std::vector<navigation::Box> boxes(borders.size());
  for (std::size_t index = 0; index < borders.size(); ++index) {
    boxes[index].include(borders[index].from.position);
    boxes[index].include(borders[index].to.position);
  }
  const navigation::BoxTree tree(boxes);
  const auto mitred = [&](const Border& border, Place Border::* own, Place Border::* others) {
    constexpr double kTouching = 0.05;  // m
    const Place& corner = border.*own;
    Vec other = border.out();
    tree.visit_near(corner.position, kTouching, [&](std::uint32_t index) {
      if (gap_between(borders[index].*others, corner) < kTouching) other = borders[index].out();
    });
    const Vec moved =
        corner.position + (border.out() + other) * (radius / std::max(0.5, 1 + glm::dot(border.out(), other)));
    return Place{moved, border.floor.height_at(moved)};
  };
  std::vector<Border> wide;
  for (const Border& border : borders) {
    Border moved{mitred(border, &Border::from, &Border::to), mitred(border, &Border::to, &Border::from), border.floor};
    const bool is_left =
        glm::dot(moved.to.position - moved.from.position, border.to.position - border.from.position) > 1e-4;
    if (is_left) wide.push_back(moved);
    Polygon apron{border.to.position, border.from.position, moved.from.position, moved.to.position};
    if (!is_left) apron = {apron[0], apron[1], (apron[2] + apron[3]) / 2.0};
    if (radius > 0) floors.push_back({Block::Kind::kFloor, std::move(apron), border.floor, kSlab});
  }
  return wide;
}

// What stands on a stretch of a border.
struct Fence {
  std::optional<Block::Kind> kind;
  double thickness = 0;
  double height = 0;
  bool operator==(const Fence&) const = default;
};

// Over a lower floor it is a railing, with a gap for each link, unless another room is just beyond. Otherwise it is a
// wall, which reaches half way to the floor on its other side, so that the walls round a pillar fill it.
Fence fence_at(const Place& place, Vec out, const Scenery& floors, const std::vector<Link>& links) {
  constexpr int kProbes = 32;
  constexpr double kStepUp = 0.5;     // m
  constexpr double kPartition = 0.5;  // m
  const auto rise_at = [&](double metres, double most) -> std::optional<double> {
    const std::optional<double> floor = floors.floor_below({place.position + out * metres, place.height + most});
    return floor ? std::optional(*floor - place.height) : std::nullopt;
  };

  const auto has_floor = [&](double metres, double along) {
    const Place probe{place.position + out * metres + navigation::turned_right(out) * along, place.height + kStepUp};
    return floors.floor_below(probe).value_or(-navigation::kEndless) > place.height - kStepUp;
  };
  const bool is_jamb = has_floor(kPartition / 2, kPartition / 2) && has_floor(kPartition / 2, -kPartition / 2);
  const bool is_drop = rise_at(kProbeStep / 2, kStepUp).value_or(0) < -kStepUp;
  if (is_drop && !has_floor(kPartition, 0) && !is_jamb) {
    const bool has_link = std::ranges::any_of(links, [&](const Link& link) {
      return gap_between(link.from, place) < 0.7 || gap_between(link.to, place) < 0.7;
    });
    return has_link ? Fence() : Fence{Block::Kind::kRailing, 0.08, kRailHeight};
  }
  Fence wall{Block::Kind::kWall, 0.3, kWallHeight};
  for (int probe = 0; probe < kProbes; ++probe) {
    const double metres = (probe + 0.5) * kProbeStep;
    const std::optional<double> rise = rise_at(metres, kWallHeight + kRiser);
    if (!rise || (is_drop && *rise < -kStepUp && metres < kPartition)) continue;
    // Above a lower floor there is no other half to meet.
    wall.thickness = std::max(0.02, probe * kProbeStep * (*rise < -kStepUp && metres < kPartition ? 1 : 0.5));
    // It stops short of a floor overhead.
    if (probe == 0 && *rise > kStepUp)
      wall.height = std::min(kWallHeight, std::floor(*rise / kProbeStep - 1) * kProbeStep);
    break;
  }
  return wall;
}

std::vector<Fence> fences_along(const Border& border, const Scenery& floors, const std::vector<Link>& links) {
  constexpr double kPiece = 0.4;             // m
  constexpr std::ptrdiff_t kWidestDoor = 4;  // pieces
  const double count =
      std::clamp(std::ceil(glm::distance(border.from.position, border.to.position) / kPiece), 1.0, 400.0);
  std::vector<Fence> fences;
  fences.reserve(static_cast<std::size_t>(count));
  for (int piece = 0; piece < count; ++piece)
    fences.push_back(fence_at(between(border.from, border.to, (piece + 0.5) / count), border.out(), floors, links));
  // A wall carries on over a doorway in the storey below.
  const auto is_railing = [](const Fence& fence) { return fence.kind == Block::Kind::kRailing; };
  for (auto end = fences.begin(); end != fences.end();) {
    const auto first = std::find_if(end, fences.end(), is_railing);
    end = std::find_if_not(first, fences.end(), is_railing);
    if (first != fences.begin() && end != fences.end() && end - first <= kWidestDoor && first[-1].kind && end->kind)
      std::fill(first, end, first[-1]);
  }
  return fences;
}

void add_fences(const Border& border, const std::vector<Fence>& fences, std::vector<Block>& blocks) {
  const auto place = [&](auto piece) {
    return between(border.from, border.to,
                   static_cast<double>(piece - fences.begin()) / static_cast<double>(fences.size()))
        .position;
  };
  for (auto end = fences.begin(); end != fences.end();) {
    const Fence& fence = *end;
    const Vec from = place(end);
    end = std::find_if(end, fences.end(), [&](const Fence& other) { return other != fence; });
    if (!fence.kind) continue;
    const Vec to = place(end);
    const bool is_wall = fence.kind == Block::Kind::kWall;
    const Vec near = border.out() * (is_wall ? 0 : -fence.thickness);
    const Vec far = near + border.out() * fence.thickness;
    blocks.push_back({*fence.kind,
                      {to + near, from + near, from + far, to + far},
                      border.floor.raised(fence.height),
                      fence.height + (is_wall ? kSlab : 0)});
  }
}

// A floor as steep as stairs is cut along its contours, which neighbouring faces share.
void add_floor_or_steps(const Block& floor, std::vector<Block>& blocks) {
  const double steepness = glm::length(floor.top.gradient);
  const auto height_of = [&](Vec corner) { return floor.top.height_at(corner); };
  const auto [foot, head] = std::ranges::minmax(floor.outline, {}, height_of);
  if (steepness < 0.35 || steepness > 1.3 || height_of(head) - height_of(foot) > 20) {
    blocks.push_back(floor);
    return;
  }
  const auto contour = [&](double height) {
    return foot + floor.top.gradient * ((height - height_of(foot)) / (steepness * steepness));
  };
  for (long step = std::lround(height_of(foot) / kRiser); step <= std::lround(height_of(head) / kRiser); ++step) {
    const double height = static_cast<double>(step) * kRiser;
    Polygon above;
    Polygon tread;
    clip_outline(floor.outline, contour(height - kRiser / 2), floor.top.gradient, above);
    clip_outline(above, contour(height + kRiser / 2), -floor.top.gradient, tread);
    if (tread.size() >= 3) blocks.push_back({Block::Kind::kStep, std::move(tread), {{{}, height}}, kSlab});
  }
}

}  // namespace

std::vector<Block> mesh_blocks(const Level& level) {
  std::vector<Block> slabs;
  const std::vector<Border> borders =
      widened(add_faces(terrain::FaceMesh(level.mesh), slabs), level.mesh.radius, slabs);
  const Scenery floors(std::move(slabs));
  std::vector<Block> blocks;
  for (const Block& floor : floors.blocks()) add_floor_or_steps(floor, blocks);
  for (const Border& border : borders) add_fences(border, fences_along(border, floors, level.links), blocks);
  return blocks;
}

}  // namespace kite::lab
