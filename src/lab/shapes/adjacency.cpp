#include "lab/shapes/adjacency.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/shapes/box_tree.hpp"

namespace kite::lab::terrain {
namespace {

constexpr double kStep = 0.5;  // m: faces that meet further apart than this have a ledge between them

// By side: the one that has exactly its ends, the other way round. Most have one, and need no search.
std::vector<std::uint32_t> twins_of(const Faces& faces) {
  struct Keyed {
    std::array<double, 6> ends;
    bool is_reversed;
    std::uint32_t side;
  };
  std::vector<Keyed> sides;
  sides.reserve(faces.corners.size());
  for (std::uint32_t side = 0; side < faces.corners.size(); ++side) {
    Spot from = faces.corners[side];
    Spot to = faces.end_of(side);
    const bool is_reversed = std::pair(to.point.x, to.point.z) < std::pair(from.point.x, from.point.z);
    if (is_reversed) std::swap(from, to);
    sides.push_back({{from.point.x, from.point.z, from.height, to.point.x, to.point.z, to.height}, is_reversed, side});
  }
  std::ranges::sort(sides, {}, [](const Keyed& one) { return std::tie(one.ends, one.is_reversed, one.side); });
  std::vector<std::uint32_t> twins(sides.size(), kNoFace);
  for (std::size_t next = 1; next < sides.size(); ++next) {
    const Keyed& one = sides[next - 1];
    const Keyed& other = sides[next];
    if (one.ends != other.ends || one.is_reversed == other.is_reversed) continue;
    twins[one.side] = other.side;
    twins[other.side] = one.side;
  }
  return twins;
}

// The stretch of `side` that `other` runs back along, within a crack and a step of it.
mesh_detail::Stretch shared_stretch(const Faces& faces, std::uint32_t side, std::uint32_t other) {
  const Segment own = faces.edge(side);
  const Segment theirs = faces.edge(other);
  const double square = dot(own.span(), own.span());
  const double begin = dot(theirs.to - own.from, own.span()) / square;
  const double end = dot(theirs.from - own.from, own.span()) / square;
  if (end <= begin) return mesh_detail::Stretch::none();
  mesh_detail::Stretch shared{std::max(0.0, begin), std::min(1.0, end)};
  const auto their_share = [&](double share) { return (end - share) / (end - begin); };
  for (const double share : {shared.begin, shared.end}) {
    if (length(theirs.at(their_share(share)) - own.at(share)) > kCrack) return mesh_detail::Stretch::none();
  }
  const auto rise = [&](double share) {
    return faces.height_along(other, their_share(share)) - faces.height_along(side, share);
  };
  shared.keep(kStep - rise(0), rise(0) - rise(1));
  shared.keep(kStep + rise(0), rise(1) - rise(0));
  return shared;
}

navigation::Box box_round(const Segment& edge) {
  navigation::Box box;
  box.include(from_point(edge.from));
  box.include(from_point(edge.to));
  return box.grown(kCrack);
}

// Fills what is left between the openings with walls, except for cracks.
void add_with_walls(std::vector<Part>& parts, std::vector<Part>& openings, std::uint32_t side, double crack) {
  std::ranges::sort(openings, {}, [](const Part& part) { return std::tie(part.begin, part.beyond); });
  double done = 0;
  for (const Part& opening : openings) {
    if (opening.end <= done) continue;
    const bool has_wall = opening.begin - done > crack;
    if (has_wall) parts.push_back({side, kNoFace, done, opening.begin});
    parts.push_back({side, opening.beyond, has_wall ? opening.begin : done, opening.end});
    done = opening.end;
  }
  if (done > 0 && 1 - done <= crack) {
    parts.back().end = 1;
  } else {
    parts.push_back({side, kNoFace, done, 1});
  }
}

// m from an opening's ends to the face beyond it.
double crack_along(const Faces& faces, const Part& part) {
  double widest = 0;
  if (part.beyond == kNoFace) return widest;
  for (const double share : {part.begin, part.end}) {
    const Point point = faces.edge(part.side).at(share);
    double gap = kCrack;
    for (std::uint32_t side = faces.firsts[part.beyond]; side < faces.firsts[part.beyond + 1]; ++side)
      gap = std::min(gap, length(faces.edge(side).closest_to(point) - point));
    widest = std::max(widest, gap);
  }
  return widest;
}

}  // namespace

Adjacency::Adjacency(const Faces& faces) : is_seam(faces.corners.size()) {
  const std::vector<std::uint32_t> twins = twins_of(faces);
  std::vector<std::uint32_t> lone;
  std::vector<navigation::Box> boxes;
  for (std::uint32_t side = 0; side < twins.size(); ++side) {
    if (twins[side] != kNoFace) continue;
    lone.push_back(side);
    boxes.push_back(box_round(faces.edge(side)));
  }
  const navigation::BoxTree tree(boxes);
  // So that the time stays in proportion to the faces, however they are piled up.
  std::size_t pairs_left = 2'000'000 + 200 * lone.size();
  std::vector<Part> openings;
  for (std::uint32_t side = 0; side < twins.size(); ++side) {
    firsts.push_back(static_cast<std::uint32_t>(parts.size()));
    if (twins[side] != kNoFace) {
      parts.push_back({side, faces.owners[twins[side]], 0, 1});
      continue;
    }
    const navigation::Box own = box_round(faces.edge(side));
    const double crack = kCrack / length(faces.edge(side).span());
    openings.clear();
    tree.visit(
        [&](const navigation::Box& box) { return box.meets(own) ? 0 : navigation::kEndless; }, 0,
        [&](std::uint32_t item) {
          if (pairs_left-- == 0)
            throw UserError(tr("thousands of the navmesh's unjoined edges lie over one another; weld its vertices"));
          const std::uint32_t beyond = faces.owners[lone[item]];
          const mesh_detail::Stretch shared = shared_stretch(faces, side, lone[item]);
          if (beyond == faces.owners[side] || !(shared.end - shared.begin > std::min(crack, 0.5))) return;
          openings.push_back({side, beyond, shared.begin, shared.end});
        });
    is_seam[side] = !openings.empty();
    add_with_walls(parts, openings, side, crack);
    for (const Part& part : std::span(parts).subspan(firsts.back()))
      widest_crack = std::max(widest_crack, crack_along(faces, part));
  }
  firsts.push_back(static_cast<std::uint32_t>(parts.size()));
}

}  // namespace kite::lab::terrain
