// How well each contender follows, by the measures of `kite grade`.
#pragma once

#include <string>

#include "bench/scene.hpp"
#include "lab/io/files.hpp"

namespace kite::bench {

struct Entrant {
  std::string name;
  Contender* contender;
};

// Plays the scene and prints a column of means for each. With a folder, the first party's traces are kept there.
void print_grades(const Scene& scene, const std::vector<Entrant>& entrants, const lab::Path& folder);

}  // namespace kite::bench
