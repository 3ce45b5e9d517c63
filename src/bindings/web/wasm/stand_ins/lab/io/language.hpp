// In place of the lab's, for its mesh code: the package has no catalogues.
#pragma once

namespace kite::lab {

inline const char* tr(const char* text) { return text; }

}  // namespace kite::lab
