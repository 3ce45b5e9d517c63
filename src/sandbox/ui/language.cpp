#include "sandbox/ui/language.hpp"

namespace kite::sandbox {

std::string tr(const std::string& english) { return english; }

}  // namespace kite::sandbox
