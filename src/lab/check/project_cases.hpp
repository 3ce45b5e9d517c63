// Checking a project.
#pragma once

#include "lab/check/check.hpp"
#include "lab/project/project.hpp"

namespace kite::lab {

// The shipped scenarios and then the project's own, played by its party in a context, with its checks.
// A shipped one is made for so many followers, so it gives a case for each group of that many: most give one for each
// member. Of what it expects, only the basics are kept.
std::vector<Case> project_cases(const Project& project, std::size_t context, const Warn& warn);
// The same for the scenarios named, as open_cases takes them, with all that they expect.
std::vector<Case> project_cases(const Project& project, std::size_t context, const std::vector<std::string>& names,
                                const Warn& warn);

}  // namespace kite::lab
