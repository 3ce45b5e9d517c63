#include "lab/level/moving_parts.hpp"

#include <algorithm>

#include "lab/level/spawn.hpp"

namespace kite::lab {
namespace {

constexpr double kGathering = 0.5;  // m/s²: a platform's mean acceleration as it sets off
constexpr double kDeckStep = 0.6;   // m above or below a deck at which a body still stands on it

double leg_length(const Place& from, const Place& to) {
  return std::hypot(glm::distance(from.position, to.position), to.height - from.height);
}

double path_length(const std::vector<Place>& path) {
  double metres = 0;
  for (std::size_t next = 1; next < path.size(); ++next) metres += leg_length(path[next - 1], path[next]);
  return metres;
}

struct OnPath {
  Place place;
  Vec way;  // on the ground plane, for each metre along
};

OnPath along_path(const std::vector<Place>& path, double metres) {
  for (std::size_t next = 1; next < path.size(); ++next) {
    const double leg = leg_length(path[next - 1], path[next]);
    if (metres < leg) {
      return {between(path[next - 1], path[next], metres / leg), (path[next].position - path[next - 1].position) / leg};
    }
    metres -= leg;
  }
  return {path.back(), {}};
}

double wrapped_into(double value, double period) { return value - period * std::floor(value / period); }

// Metres covered `time` into a ramp from rest to `speed`, with no step in acceleration at either end.
double covered_gathering(double time, double ramp, double speed) {
  const double share = time / ramp;
  return speed * ramp * share * share * share * (1 - share / 2);
}

}  // namespace

kite_person walker_at(const Walker& walker, double time) {
  const double length = path_length(walker.path);
  const double walked = length > 0 ? wrapped_into(walker.speed * time, 2 * length) : 0;
  const bool is_returning = walked > length;
  const OnPath found = along_path(walker.path, is_returning ? 2 * length - walked : walked);
  return {to_c(found.place), to_c(found.way * (is_returning ? -walker.speed : walker.speed)), walker.radius};
}

Place DeckPose::moved(const Place& place) const {
  return {now.position + rotated(place.position - start.position, turned), place.height + now.height - start.height};
}

Place DeckPose::unmoved(const Place& place) const {
  return {start.position + rotated(place.position - now.position, -turned), place.height + start.height - now.height};
}

DeckPose deck_at(const Platform& platform, double time) {
  const Place& start = platform.path.front();
  const double length = path_length(platform.path);
  if (length == 0) return {start, start};
  const double speed = std::min(platform.speed, std::sqrt(kGathering * length));
  const double ramp = speed / kGathering;
  const double voyage = length / speed + ramp;
  const double half = platform.wait + voyage;
  const bool is_returning = wrapped_into(time, 2 * half) >= half;
  const double sailed = wrapped_into(time, 2 * half) - (is_returning ? half : 0) - platform.wait;
  if (sailed <= 0) {
    return is_returning ? DeckPose{start, platform.path.back(), platform.turn, Berth::kAtEnd} : DeckPose{start, start};
  }
  double covered = speed * (sailed - ramp / 2);
  if (sailed < ramp) covered = covered_gathering(sailed, ramp, speed);
  if (sailed > voyage - ramp) covered = length - covered_gathering(voyage - sailed, ramp, speed);
  if (is_returning) covered = length - covered;
  return {start, along_path(platform.path, std::max(0.0, covered)).place, platform.turn * covered / length,
          Berth::kUnderWay};
}

Polygon deck_outline(const Platform& platform, const DeckPose& pose) {
  Polygon outline = platform.deck;
  for (Vec& corner : outline) corner = pose.moved({corner, 0}).position;
  return outline;
}

bool is_aboard(const Platform& platform, const DeckPose& pose, const Place& place) {
  return std::abs(place.height - pose.now.height) < kDeckStep && encloses(platform.deck, pose.unmoved(place).position);
}

kite_motion ground_motion(const std::vector<Platform>& platforms, const Place& place, double time, double dt) {
  for (const Platform& platform : platforms) {
    const DeckPose before = deck_at(platform, time);
    const DeckPose after = deck_at(platform, time + dt);
    if (before.now == after.now || !is_aboard(platform, before, place)) continue;
    const Place carried = after.moved(before.unmoved(place));
    return {to_c((carried.position - place.position) / dt), (carried.height - place.height) / dt,
            (after.turned - before.turned) / dt};
  }
  return {};
}

Crossing::Crossing(const Place& from, const Place& to) : from_(from), to_(to) {
  constexpr double kLeap = 3;       // m/s
  constexpr double kClimb = 1.5;    // m/s
  constexpr double kGravity = 9.8;  // m/s²
  const double rise = to.height - from.height;
  seconds_ = std::max({0.5, glm::distance(from.position, to.position) / kLeap,
                       rise > 0 ? rise / kClimb : std::sqrt(-2 * rise / kGravity)});
}

// Up and then over, or over and then down.
Place Crossing::advance(double dt) {
  elapsed_ += dt;
  if (is_over()) return to_;
  const double share = elapsed_ / seconds_;
  const double late = share * share;
  const double early = 2 * share - late;
  const bool climbs = to_.height > from_.height;
  return {between(from_, to_, climbs ? late : early).position, between(from_, to_, climbs ? early : late).height};
}

std::optional<double> Crossing::facing() const {
  constexpr double kUpright = 0.1;  // m
  const Vec way = to_.position - from_.position;
  return glm::length(way) > kUpright ? std::optional(heading(way)) : std::nullopt;
}

}  // namespace kite::lab
