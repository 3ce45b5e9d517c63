#include "cli/program.hpp"

#include <iostream>

#include "lab/io/error.hpp"

namespace kite::cli {

void print(std::string_view text) {
  if (!(std::cout << text << std::flush)) throw lab::UserError("standard output cannot be written");
}

void warn(const std::string& message) { std::cerr << "warning: " << message << '\n'; }

}  // namespace kite::cli
