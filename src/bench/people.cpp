#include "bench/people.hpp"

#include <fmt/format.h>

#include "bench/kite_parties.hpp"
#include "bench/race.hpp"
#include "lab/dice.hpp"
#include "lab/level/moving_parts.hpp"

namespace kite::bench {
namespace {

constexpr std::size_t kPeopleInASquare = 100;
constexpr double kSquareSide = 48;  // m: a little more than the first player's field, which is the first square

// By tick. Each further hundred has a square of its own, in a row.
std::vector<std::vector<kite_person>> townsfolk(std::size_t count, std::size_t ticks) {
  std::vector<std::vector<kite_person>> people(ticks);
  for (std::size_t number = 0; number < count; ++number) {
    lab::Dice dice(2, number);
    const std::size_t square = number / kPeopleInASquare;
    const auto any_place = [&] {
      return lab::Place{Vec{dice.between(-0.5, 0.5) + static_cast<double>(square), dice.between(-0.5, 0.5)} *
                        kSquareSide};
    };
    const lab::Walker walker{{any_place(), any_place()}};
    for (std::size_t tick = 0; tick < ticks; ++tick)
      people[tick].push_back(lab::walker_at(walker, static_cast<double>(tick) * kTick));
  }
  return people;
}

class AmongPeople final : public Contender {
 public:
  AmongPeople(const Scene& scene, std::size_t parties, std::size_t people)
      : parties_(scene, parties), people_(townsfolk(people, scene.poses.size())) {
    positions = parties_.positions;
  }

  void step(std::size_t tick) override {
    parties_.set_people(people_[tick]);
    parties_.step(tick);
  }

 private:
  KiteParties parties_;
  std::vector<std::vector<kite_person>> people_;
};

}  // namespace

double many_people_against_few() {
  fmt::print("Among people for 30 s, giving their places included: cost for each follower and step\n");
  const Scene scene = make_scene({}, 1, 30);
  double ratio = 0;
  for (const std::size_t parties : {std::size_t{1}, std::size_t{25}}) {
    AmongPeople alone(scene, parties, 0);
    AmongPeople few(scene, parties, 100);
    AmongPeople many(scene, parties, 1000);
    const std::vector<double> costs = race({&alone, &few, &many}, scene.poses.size());
    ratio = costs[2] / costs[1];
    fmt::print(
        "  {:>3} followers: {:>5.0f} ns with nobody, {:>5.0f} ns with 100 people, {:>5.0f} ns with 1,000: {:.2f} x\n",
        parties * kPartySize, costs[0], costs[1], costs[2], ratio);
  }
  return ratio;
}

}  // namespace kite::bench
