#include "bench/what_if.hpp"

#include "bench/kite_parties.hpp"
#include "bench/race.hpp"
#include "lab/run/variant.hpp"
#include "lab/take/plot_data.hpp"

namespace kite::bench {

WhatIfCost time_what_if() {
  constexpr int kDrags = 100;

  const Scene scene = make_scene({}, 1, 60);
  const lab::Take take = record(scene);
  const lab::TickRange whole{0, take.last_tick()};

  WhatIfCost cost{};
  lab::Variant variant;
  for (int drag = 1; drag <= kDrags; ++drag) {
    KiteParties bare(scene, 1);
    cost.bare += seconds_for([&] {
                   for (std::size_t tick = 1; tick < take.size(); ++tick) bare.step_blind(tick);
                 }) /
                 kDrags;
    cost.what_if +=
        seconds_for([&] {
          variant.change(lab::Changes(lab::Pins{std::nullopt, {{"timing.reaction_delay", 0.42 + 1e-4 * drag}}}));
          variant.work_on(whole, take, [] { return true; });
          for (int follower = 0; follower < static_cast<int>(kPartySize); ++follower)
            lab::plot_samples(*variant.take_with(whole.last), whole, follower,
                              follower == 0 ? lab::kPlotSamples : lab::kLaneSamples);
        }) /
        kDrags;
  }
  return cost;
}

}  // namespace kite::bench
