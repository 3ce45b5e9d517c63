// libFuzzer's way in, for the reader that KITE_FUZZ_READER names. See .ci/fuzz.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "fuzz/readers.hpp"
#include "lab/io/atomic_file.hpp"
#include "lab/io/error.hpp"

using namespace kite;

namespace {

const test::Reader* chosen = nullptr;

}  // namespace

// With no such reader it lists them. The first argument is the corpus's folder, which gets the seeds.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {  // NOLINT(readability-identifier-naming)
  const char* name = std::getenv("KITE_FUZZ_READER");
  const auto found = std::ranges::find(test::readers(), name != nullptr ? name : "", &test::Reader::name);
  if (found == test::readers().end()) {
    for (const test::Reader& reader : test::readers()) std::cout << reader.name << '\n';
    std::exit(0);
  }
  chosen = &*found;
  if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
  int number = 0;
  for (const std::string& seed : chosen->seeds())
    lab::save_file(lab::Path((*arguments)[1]) / ("seed" + std::to_string(++number)), seed);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen->read({reinterpret_cast<const char*>(data), size});
  } catch (const lab::UserError&) {
    return 0;
  }
  return 0;
}
