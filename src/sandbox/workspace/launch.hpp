// What the sandbox opens with.
#pragma once

#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

// What the command line asked for; with nothing, the last project, or else the tour. Throws a UserError.
void launch(Workspace& work, const std::string& file, lab::RunOptions options);

}  // namespace kite::sandbox
