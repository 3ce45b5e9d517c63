// Every reader that Kite has, behind one signature, for the fuzzer and for the tests of what it found.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace kite::test {

struct Reader {
  std::string name;
  // Reads the bytes and uses the result a little. A UserError is the only right way to refuse them.
  void (*read)(std::string_view bytes);
  std::vector<std::string> (*seeds)();
};

std::span<const Reader> readers();

}  // namespace kite::test
