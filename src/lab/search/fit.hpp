// Finding the values that make Kite's follower walk as an example did.
#pragma once

#include "lab/job.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

inline constexpr double kLongestFit = 600;  // s of an example that are used
inline constexpr double kFittedShare = 0.7;

struct FitRequest {
  Preset start;  // holds every value that is not fitted
  std::vector<std::string> keys;
  int follower = 0;
  std::uint64_t seed = 1;
};

// Root mean square distances between the example and Kite's follower, in metres.
struct FitError {
  double fitted = 0;
  double held_out = 0;  // over the last part, which the search never saw
};

struct Fit {
  Preset preset;
  FitError before;
  FitError after;
  double fitted_seconds = 0;
  double held_out_seconds = 0;
  std::vector<std::string> undetermined;  // keys that make no difference to this example, and so were left alone
};

// Throws a UserError for keys that cannot be fitted, or an example that has too little in it.
Fit fit(const Take& example, const FitRequest& request, Job& job);

}  // namespace kite::lab
