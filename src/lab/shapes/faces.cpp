#include "lab/shapes/faces.hpp"

#include <set>

#include "lab/shapes/plane.hpp"
#include "lab/shapes/region.hpp"

namespace kite::lab::terrain {
namespace {

using Outline = std::vector<Place>;

constexpr double kSliver = 1e-4;  // m: anything narrower is left out, and the faces to either side of it meet

double twice_area(const Outline& outline) {
  double sum = 0;
  for (std::size_t next = 2; next < outline.size(); ++next) {
    sum += navigation::cross(outline[next - 1].position - outline[0].position,
                             outline[next].position - outline[0].position);
  }
  return sum;
}

// Anticlockwise from its least corner, or empty if it covers no ground.
Outline tidied(Outline outline) {
  const auto same = [](const Place& a, const Place& b) { return glm::distance(a.position, b.position) < kSliver; };
  outline.erase(std::ranges::unique(outline, same).begin(), outline.end());
  while (outline.size() > 1 && same(outline.front(), outline.back())) outline.pop_back();
  double span = 0;
  for (const Place& corner : outline) span = std::max(span, glm::distance(corner.position, outline[0].position));
  const double area = twice_area(outline);
  if (std::abs(area) <= kSliver * span) return {};
  if (area < 0) std::ranges::reverse(outline);
  std::ranges::rotate(outline, std::ranges::min_element(outline, {}, [](const Place& corner) {
                        return std::pair(corner.position.x, corner.position.y);
                      }));
  return outline;
}

bool is_convex(const Outline& outline) {
  const auto at = [&](std::size_t index) { return outline[index % outline.size()].position; };
  for (std::size_t index = 0; index < outline.size(); ++index) {
    if (navigation::cross(at(index + 1) - at(index), at(index + 2) - at(index + 1)) < -1e-12) return false;
  }
  return true;
}

std::vector<Outline> convex_pieces(const Outline& outline) {
  if (outline.size() <= 3 || is_convex(outline)) return {outline};
  Polygon flat(outline.size());
  std::ranges::transform(outline, flat.begin(), &Place::position);
  const auto triangles = navigation::Region({flat}).triangles();
  std::vector<Outline> pieces;
  if (!triangles) return pieces;
  for (const auto& triangle : *triangles) {
    Outline piece;
    for (const Vec corner : triangle) {
      const auto distance = [&](const Place& place) { return glm::distance(place.position, corner); };
      piece.push_back({corner, std::ranges::min(outline, {}, distance).height});
    }
    pieces.push_back(tidied(std::move(piece)));
  }
  return pieces;
}

}  // namespace

Faces::Faces(const NavMesh& mesh) {
  std::set<std::vector<double>> seen;  // a two-sided export has every face twice
  for (const std::vector<std::uint32_t>& face : mesh.faces) {
    Outline outline;
    for (const std::uint32_t vertex : face) outline.push_back(mesh.vertices[vertex]);
    for (const Outline& piece : convex_pieces(tidied(std::move(outline)))) {
      std::vector<double> key;
      for (const Place& corner : piece) key.insert(key.end(), {corner.position.x, corner.position.y, corner.height});
      if (piece.empty() || !seen.insert(std::move(key)).second) continue;
      for (const Place& corner : piece) corners.push_back(to_spot(corner));
      owners.resize(corners.size(), count());
      firsts.push_back(static_cast<std::uint32_t>(corners.size()));
    }
  }
}

double Faces::area(std::uint32_t face) const {
  const std::span<const Spot> own = corners_of(face);
  double sum = 0;
  for (std::size_t next = 2; next < own.size(); ++next)
    sum += dot(own[next].point - own[0].point, inward(own[next - 1].point - own[0].point));
  return sum / 2;
}

// A face need not be flat. It is taken as a fan of triangles, as Detour takes one that has no detail.
double Faces::height_on(std::uint32_t face, Point point) const {
  const std::span<const Spot> own = corners_of(face);
  const Point offset = point - own[0].point;
  double height = own[0].height;
  double best_fit = -mesh_detail::kEndless;
  for (std::size_t next = 2; next < own.size() && best_fit < 0; ++next) {
    const Point first = own[next - 1].point - own[0].point;
    const Point second = own[next].point - own[0].point;
    const double whole = dot(second, inward(first));
    if (whole < kSliver * kSliver) continue;
    const double of_second = dot(offset, inward(first)) / whole;
    const double of_first = dot(second, inward(offset)) / whole;
    const double fit = std::min({of_first, of_second, 1 - of_first - of_second});
    if (fit <= best_fit) continue;
    best_fit = fit;
    height = own[0].height + of_first * (own[next - 1].height - own[0].height) +
             of_second * (own[next].height - own[0].height);
  }
  return height;
}

}  // namespace kite::lab::terrain
