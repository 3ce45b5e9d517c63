#include "fuzz/readers.hpp"

#include <gtest/gtest.h>

#include "lab/limits.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

TEST(Fuzzing, EveryReaderAcceptsItsSeedsAndSurvivesTheirHalves) {
  for (const Reader& reader : readers()) {
    for (const std::string& seed : reader.seeds()) {
      EXPECT_EQ(error_of([&] { reader.read(seed); }), "no error") << reader.name;
      EXPECT_NO_THROW(error_of([&] { reader.read(seed.substr(0, seed.size() / 2)); })) << reader.name;
    }
  }
}

// Each is named READER-WHAT.
TEST(Fuzzing, WhatItOnceFoundIsReadOrRefused) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/fuzz/found")) {
    const std::string name = lab::to_text(entry.path().filename());
    const auto reader = std::ranges::find(readers(), name.substr(0, name.find('-')), &Reader::name);
    ASSERT_NE(reader, readers().end()) << name;
    EXPECT_NO_THROW(error_of([&] { reader->read(lab::read_file(entry.path(), lab::kMegabyte)); })) << name;
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace kite::test
