#include "bench/race.hpp"

#include <ctime>

namespace kite::bench {

double seconds_for(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::vector<double> race(const std::vector<Contender*>& contenders, std::size_t ticks) {
  constexpr std::size_t kTicksPerTurn = 60;
  std::vector<double> costs(contenders.size());
  for (std::size_t first = 1; first < ticks; first += kTicksPerTurn) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      Contender& contender = *contenders[index];
      const double seconds = seconds_for([&] {
        for (std::size_t tick = first; tick < std::min(ticks, first + kTicksPerTurn); ++tick) contender.step(tick);
      });
      costs[index] += 1e9 * seconds / static_cast<double>(contender.positions.size() * (ticks - 1));
    }
  }
  return costs;
}

}  // namespace kite::bench
