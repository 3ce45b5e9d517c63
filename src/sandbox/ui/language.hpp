// The window's language. The code is written in English, which is the key to every translation.
#pragma once

#include <string>

namespace kite::sandbox {

// The widgets call this themselves; use it for text that goes straight to Dear ImGui.
std::string tr(const std::string& english);

}  // namespace kite::sandbox
