// Seeded routes over the real RPG maps in the test data.
#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <random>
#include <sstream>

#include "support/play.hpp"
#include "text/words.hpp"

namespace kite::test {

// At a constant speed, grazing every corner, with no slowing for turns.
inline std::string track_along(Vec from, const std::vector<Vec>& corners, double speed) {
  std::string csv = fmt::format("t,x,y\n0,{0},{1}\n1,{0},{1}\n", from.x, from.y);
  double time = 1;
  for (const Vec corner : corners) {
    if (glm::length(corner - from) < 1e-6) continue;
    time += glm::length(corner - from) / speed;
    csv += fmt::format("{},{},{}\n", time, corner.x, corner.y);
    from = corner;
  }
  return csv + fmt::format("{},{},{}\n", time + 10, from.x, from.y);
}

// The ends of a map's listed queries that are 15 to 90 m long.
inline std::vector<std::pair<Vec, Vec>> listed_journeys(const Path& map) {
  std::vector<std::pair<Vec, Vec>> journeys;
  for (const std::string& row : text::split(read_file(Path(map) += ".scen", kMegabyte), '\n')) {
    std::istringstream fields(row);
    std::string skipped;
    double height = 0;
    double length = 0;
    Vec from;
    Vec to;
    fields >> skipped >> skipped >> skipped >> height >> from.x >> from.y >> to.x >> to.y >> length;
    const auto centre = [&](Vec cell) { return Vec(cell.x + 0.5, height - cell.y - 0.5); };
    if (fields && length > 15 && length < 90) journeys.emplace_back(centre(from), centre(to));
  }
  return journeys;
}

struct MapRoute {
  std::string name;  // such as "route 3 on den312d.map"
  const Level& level;
  const Navigator& navigator;
  double speed;  // a walk or a run
  std::string track;
  Vec from;
  Vec to;
  double metres;
};

// KITE_TEST_ROUTES says how many there are.
inline int map_route_count() {
  const char* asked = std::getenv("KITE_TEST_ROUTES");
  return asked != nullptr ? std::stoi(asked) : 12;
}

// The routes are dealt out to the maps in turn.
inline void for_each_map_route(const Path& data, const std::function<void(const MapRoute&)>& visit) {
  std::vector<Path> maps;
  for (const auto& entry : std::filesystem::directory_iterator(data / "maps")) {
    if (entry.path().extension() == ".map") maps.push_back(entry.path());
  }
  if (maps.empty()) throw std::runtime_error("the test data has no maps");
  std::ranges::sort(maps);

  for (std::size_t index = 0; index < maps.size(); ++index) {
    const Level level = open_level(to_text(maps[index]), {}, {}).level;
    Navigator navigator(level);
    const auto journeys = listed_journeys(maps[index]);
    for (auto route = static_cast<int>(index); route < map_route_count(); route += static_cast<int>(maps.size())) {
      std::mt19937 random(static_cast<unsigned>(route));
      const auto [from, to] = journeys.at(random() % journeys.size());
      const double speed = random() % 2 == 0 ? kWalk : kRun;
      const std::vector<Vec> corners = navigator.route_now(from, to, 0.3).corners;
      double metres = 0;
      for (std::size_t corner = 0; corner < corners.size(); ++corner)
        metres += glm::distance(corner == 0 ? from : corners[corner - 1], corners[corner]);
      visit({fmt::format("route {} on {}", route, to_text(maps[index].filename())), level, navigator, speed,
             track_along(from, corners, speed), from, to, metres});
    }
  }
}

}  // namespace kite::test
