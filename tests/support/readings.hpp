// Distances and times read off a run, each with the moment at which it was worst.
#pragma once

#include "support/bound.hpp"
#include "support/play.hpp"

namespace kite::test {

using Party = std::vector<Result>;
using MomentMeasure = std::function<double(const Moment&)>;

// Every follower's result, for a take in which nobody joins or leaves.
Party party_of(const Take& take);
// Such as "follower 2".
std::string who(const Result& run);

Reading highest(const Result& run, const MomentMeasure& measure, double from = 0, double to = 1e9);
Reading lowest(const Result& run, const MomentMeasure& measure, double from = 0, double to = 1e9);
// In seconds, and when it ended.
Reading longest_spell(const Result& run, const std::function<bool(const Moment&)>& holds);
// Between any two followers; infinite for a lone one.
Reading closest_friends(const Party& party, double from = 0);
// The furthest that `other` strays from `run`, on the ticks of `run`, once its positions are divided by `scale`.
Reading parting(const Result& run, const Result& other, double scale = 1);
// The last time at which it moved or was not Idle.
double last_astir(const Result& run);
// The first and last times at which the player moved.
Range player_moving(const Result& run);

}  // namespace kite::test
