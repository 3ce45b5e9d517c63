// A context is a layer of changes over each character, so a dog in town is a calmer dog, and still a dog.
#pragma once

#include "lab/preset/preset.hpp"

namespace kite::lab {

struct Context {
  std::string name;
  std::string like{};  // a shipped preset's name, or a full path; empty if the model has no file
  Preset model{};      // the default preset changes nothing
  std::string unknown_keys{};
  bool operator==(const Context&) const = default;
};

// Explore, which changes nothing, Town, Sneak and Combat.
std::vector<Context> shipped_contexts();

// The character, moved as far as the model is from the default preset, and then with `own` laid over it exactly.
// It never throws: where Min would pass Max, the layer's values give way, and failing that, the setting does.
Preset in_context(const Preset& character, const Context& context, const std::vector<Setting>& own = {});

}  // namespace kite::lab
