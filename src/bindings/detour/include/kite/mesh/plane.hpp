// Geometry on a navmesh's ground plane, in doubles. The mesh's y is up. Part of detour_ground.hpp, and no interface of
// its own.
#pragma once

#include <algorithm>
#include <cmath>

namespace kite::mesh_detail {

inline constexpr double kEndless = 1e30;

struct Point {
  double x;
  double z;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.z + b.z}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
inline Point operator*(Point a, double scale) { return {a.x * scale, a.z * scale}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.z * b.z; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return dot(a, a) > 0 ? a * (1 / length(a)) : a; }
// Toward the inside, for a vector along an edge of a polygon.
inline Point inward(Point along) { return {along.z, -along.x}; }
inline Point flat(const float* position) { return {position[0], position[2]}; }

struct Segment {
  Point from;
  Point to;

  Point span() const { return to - from; }
  Point at(double share) const { return from + span() * share; }
  Point normal() const { return unit(inward(span())); }
  Point closest_to(Point point) const {
    const double along = dot(point - from, span());
    const double whole = dot(span(), span());
    return along <= 0 ? from : (along >= whole ? to : at(along / whole));
  }
  double distance_to(Point point) const { return length(point - closest_to(point)); }
};

// A part of a line, in shares of a segment on it.
struct Stretch {
  double begin = -kEndless;
  double end = kEndless;

  static Stretch none() { return {kEndless, -kEndless}; }
  bool is_empty() const { return begin > end; }
  void join(Stretch other) {
    if (!other.is_empty()) *this = {std::min(begin, other.begin), std::max(end, other.end)};
  }
  // Keeps the part where `start + share * rate` is not negative.
  void keep(double start, double rate) {
    if (rate > 0) {
      begin = std::max(begin, -start / rate);
    } else if (rate < 0) {
      end = std::min(end, -start / rate);
    } else if (start < 0) {
      *this = none();
    }
  }
};

// `way` must have a length, here and below.
inline Stretch stretch_near(const Segment& way, Point centre, double radius) {
  const double whole = dot(way.span(), way.span());
  const double middle = dot(centre - way.from, way.span()) / whole;
  const Point miss = way.from - centre + way.span() * middle;
  const double room = radius * radius - dot(miss, miss);
  if (room < 0) return Stretch::none();
  const double half = std::sqrt(room / whole);
  return {middle - half, middle + half};
}

inline Stretch stretch_near(const Segment& way, const Segment& edge, double radius) {
  const double size = length(edge.span());
  if (size == 0) return stretch_near(way, edge.from, radius);
  const Point along = edge.span() * (1 / size);
  const Point start{dot(way.from - edge.from, along), dot(way.from - edge.from, inward(along))};
  const Point rate{dot(way.span(), along), dot(way.span(), inward(along))};
  Stretch beside;
  beside.keep(start.x, rate.x);
  beside.keep(size - start.x, -rate.x);
  beside.keep(radius + start.z, rate.z);
  beside.keep(radius - start.z, -rate.z);
  Stretch all = Stretch::none();
  all.join(beside);
  all.join(stretch_near(way, edge.from, radius));
  all.join(stretch_near(way, edge.to, radius));
  return all;
}

// A quick test, which may say yes up to half as far again. `way` may be a point.
inline bool may_be_within(const Segment& way, const Segment& edge, double reach) {
  const auto lies_to_one_side = [reach](const Segment& line, const Segment& other) {
    const Point across = inward(line.span());
    const double first = dot(other.from - line.from, across);
    const double second = dot(other.to - line.from, across);
    return first * second > 0 && std::min(first * first, second * second) > reach * reach * dot(across, across);
  };
  const auto is_apart = [&](double Point::* axis) {
    return std::min(way.from.*axis, way.to.*axis) - reach > std::max(edge.from.*axis, edge.to.*axis) ||
           std::max(way.from.*axis, way.to.*axis) + reach < std::min(edge.from.*axis, edge.to.*axis);
  };
  return !is_apart(&Point::x) && !is_apart(&Point::z) && !lies_to_one_side(edge, way) && !lies_to_one_side(way, edge);
}

// Calls `take` with each point that may be `margin` inside both walls at once. The far end of a wall is left to the
// wall that begins there.
template <typename Take>
void for_each_nook(const Segment& one, const Segment& other, double margin, const Take& take) {
  const auto moved_in = [margin](const Segment& wall) {
    return Segment{wall.from + wall.normal() * margin, wall.to + wall.normal() * margin};
  };
  const auto meet = [&](const Segment& line, Point corner) {
    const Stretch close = stretch_near(line, corner, margin);
    if (close.is_empty()) return;
    take(line.at(close.begin));
    take(line.at(close.end));
  };
  const Segment first = moved_in(one);
  const Segment second = moved_in(other);
  const double closing = dot(first.span(), inward(second.span()));
  if (closing != 0) take(first.at(dot(second.from - first.from, inward(second.span())) / closing));
  meet(first, other.from);
  meet(second, one.from);
  const Segment between{one.from, other.from};
  if (length(between.span()) > 0) meet({between.at(0.5), between.at(0.5) + between.normal()}, one.from);
}

}  // namespace kite::mesh_detail
