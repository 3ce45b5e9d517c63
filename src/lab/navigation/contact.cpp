#include "lab/navigation/contact.hpp"

namespace kite::lab::navigation {
namespace {

constexpr double kSkin = 1e-8;   // m left between a disc and what it rests on, so that rounding makes no overlap
constexpr double kLevel = 1e-9;  // m; an overlapping disc that sinks less than this is moving level

void stop_at_face(const Edge& edge, Vec from, Vec move, double radius, Hit& hit) {
  const double sinking = -glm::dot(move, edge.normal);
  const double height = glm::dot(from - edge.start, edge.normal);
  if (sinking <= 0 || height < -kTouch) return;

  // The shares of the move between which the centre is over the face.
  const Vec span = edge.corner - edge.start;
  const double whole = glm::dot(span, span);
  const double along = glm::dot(from - edge.start, span);
  const double advance = glm::dot(move, span);
  double enters = 0;
  double leaves = 1;
  if (advance != 0) {
    const double at_start = -along / advance;
    const double at_corner = (whole - along) / advance;
    enters = std::max(enters, std::min(at_start, at_corner));
    leaves = std::min(leaves, std::max(at_start, at_corner));
  } else if (along < 0 || along > whole) {
    return;
  }
  if (enters > leaves || height - sinking * enters < -kTouch) return;
  if (height - sinking * leaves >= std::min(radius - kTouch, height - kLevel)) return;

  const double share = std::max(enters, (height - radius - kSkin) / sinking);
  if (share < hit.share) hit = {share, edge.normal};
}

void stop_at_corner(const Edge& edge, Vec from, Vec move, double radius, Hit& hit) {
  const Vec offset = from - edge.corner;
  const double closing = -glm::dot(offset, move);
  if (closing <= 0) return;
  const double reach = radius + edge.thickness;
  const double move_squared = glm::dot(move, move);
  const double abreast = closing / move_squared;
  const double closest = glm::length(offset + move * std::min(abreast, 1.0));
  if (closest >= reach - kTouch) return;
  // A disc that is sunk into a face may slide off its end at that depth.
  const double at_first = std::min(distance_to_segment(from, edge.start, edge.corner),
                                   distance_to_segment(from, edge.corner, edge.next_corner));
  if (closest >= at_first - kLevel) return;

  const Vec aside = offset + move * abreast;
  const double half_chord_squared = (reach + kSkin) * (reach + kSkin) - glm::dot(aside, aside);
  const double share = std::max(0.0, abreast - std::sqrt(half_chord_squared / move_squared));
  if (share < hit.share) hit = {share, unit_or(offset + move * share, -glm::normalize(move))};
}

double rest_distance(const Edge& edge, double radius) { return radius + edge.thickness + kSkin; }

Vec rest_on_face(const Edge& edge, Vec point, double radius) {
  return point + edge.normal * (rest_distance(edge, radius) - glm::dot(point - edge.start, edge.normal));
}

}  // namespace

std::optional<bool> Edge::is_crossed(Vec from, Vec to) const {
  if (!has_face()) return false;
  const double before = glm::dot(from - start, normal);
  const double after = glm::dot(to - start, normal);
  const bool are_ends_clear = std::min(std::abs(before), std::abs(after)) > kTouch;
  if (are_ends_clear && before * after > 0) return false;
  const Vec across = turned_right(to - from);
  const double one = glm::dot(start - from, across);
  const double other = glm::dot(corner - from, across);
  if (std::min(std::abs(one), std::abs(other)) <= kTouch) return std::nullopt;
  if (one * other > 0) return false;
  return are_ends_clear ? std::optional(true) : std::nullopt;
}

void stop_at(const Edge& edge, Vec from, Vec move, double radius, Hit& hit) {
  stop_at_face(edge, from, move, radius, hit);
  stop_at_corner(edge, from, move, radius, hit);
}

Rests::Rests(const Edge& edge, Vec point, double radius) {
  if (edge.has_face()) add(rest_on_face(edge, point, radius));
  add(edge.corner + unit_or(point - edge.corner, {1, 0}) * rest_distance(edge, radius));
}

Rests::Rests(const Edge& one, const Edge& other, double radius) {
  add_between_faces(one, other, radius);
  add_between_face_and_corner(one, other, radius);
  add_between_face_and_corner(other, one, radius);
  add_between_corners(one, other, radius);
}

void Rests::add_between_faces(const Edge& one, const Edge& other, double radius) {
  const Vec along = turned_right(one.normal);
  const double rise = glm::dot(along, other.normal);
  if (rise == 0) return;
  const Vec base = rest_on_face(one, one.corner, radius);
  add(base + along * ((rest_distance(other, radius) - glm::dot(base - other.start, other.normal)) / rise));
}

void Rests::add_between_face_and_corner(const Edge& face, const Edge& corner, double radius) {
  if (!face.has_face()) return;
  const Vec foot = rest_on_face(face, corner.corner, radius);
  const double reach = rest_distance(corner, radius);
  const double aside_squared = reach * reach - glm::dot(foot - corner.corner, foot - corner.corner);
  if (aside_squared < 0) return;
  const Vec aside = turned_right(face.normal) * std::sqrt(aside_squared);
  add(foot + aside);
  add(foot - aside);
}

void Rests::add_between_corners(const Edge& one, const Edge& other, double radius) {
  const double apart = glm::distance(one.corner, other.corner);
  if (apart == 0) return;
  const Vec towards = (other.corner - one.corner) / apart;
  const double near = rest_distance(one, radius);
  const double far = rest_distance(other, radius);
  const double along = (apart * apart + near * near - far * far) / (2 * apart);
  if (std::abs(along) > near) return;
  const Vec aside = turned_right(towards) * std::sqrt(near * near - along * along);
  add(one.corner + towards * along + aside);
  add(one.corner + towards * along - aside);
}

}  // namespace kite::lab::navigation
