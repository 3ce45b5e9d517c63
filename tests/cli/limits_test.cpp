// Each limit is refused by name, in a process that may have 1 GB.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <zlib.h>

#include "lab/take/recording_file.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

class Limits : public testing::Test {
 protected:
  // `make` and `command` are lines for the shell.
  void expect_refusal(const std::string& make, const std::string& command, const std::string& words) const {
#ifdef __SANITIZE_ADDRESS__
    const char* cap = "true";  // the sanitizer reserves terabytes
#else
    const char* cap = "ulimit -v 1048576";
#endif
    const Outcome outcome = scratch.run(fmt::format("{} && {} && {}", make, cap, command));
    EXPECT_EQ(outcome.status, 2) << make;
    EXPECT_THAT(outcome.err, testing::HasSubstr(words)) << make;
    EXPECT_FALSE(scratch.has("out"));
  }

  static std::string tiled_map(int side, const std::string& layers) {
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" tileheight="8">{1}</map>)", side,
        layers);
  }
  // A layer whose data is so many zero bytes, compressed.
  std::string empty_layer(int side, std::size_t bytes) const {
    return fmt::format(
        R"(<layer name="walls" width="{0}" height="{0}"><data encoding="base64" compression="gzip">{1}</data></layer>)",
        side, scratch.run(fmt::format("head -c {} /dev/zero | gzip -1 | base64", bytes)).out);
  }

  Scratch scratch;
};

TEST_F(Limits, FileSizes) {
  expect_refusal("truncate -s 3G big.json", "kite preset check big.json", "limit of 1 MB");
  expect_refusal("true", "kite simulate --scenario big.json --out out", "limit of 1 MB");
  expect_refusal("true", "kite level import big.json --out out", "limit of 64 MB");
  expect_refusal("true", "kite simulate --track big.json --out out", "limit of 2048 MB");
  expect_refusal("true", "yes | kite preset check /dev/stdin", "limit of 1 MB");
}

TEST_F(Limits, NestingAndCycles) {
  scratch.write("deep.json", R"({"walls": )" + std::string(500000, '['));
  for (const char* command :
       {"kite preset check deep.json", "kite check deep.json", "kite level import deep.json --out out"})
    expect_refusal("true", command, "nested more than 64 deep");

  std::string groups;
  for (int depth = 0; depth < 100000; ++depth) groups += "<group>";
  for (int depth = 0; depth < 100000; ++depth) groups += "</group>";
  scratch.write("deep.tmx", tiled_map(2, groups));
  expect_refusal("true", "kite level import deep.tmx --out out", "nested more than 64 deep");

  scratch.write("a.json", R"({"extends": "sub/b.json"})");
  scratch.write("sub/b.json", R"({"extends": "../link.json"})");
  expect_refusal("ln -s a.json link.json", "kite preset check a.json", "cycle");
}

TEST_F(Limits, CellsAndCompressedTiles) {
  const std::string import = "kite level import map --out out";
  scratch.write("map", "type octile\nheight 4097\nwidth 4097\nmap\n");
  expect_refusal("true", import, "4096");
  scratch.write("map", tiled_map(60000, empty_layer(60000, 4)));
  expect_refusal("true", import, "4096");

  const std::size_t bytes = std::size_t{4} * 4096 * 4096;
  scratch.write("map", tiled_map(2, empty_layer(2, bytes)));
  expect_refusal("true", import, "does not hold the 4 tiles");
  const std::string full = empty_layer(4096, bytes);
  scratch.write("map", tiled_map(4096, full + full + full));
  expect_refusal("true", import, "64 MB");
}

TEST_F(Limits, AMapOfTooManyValuesOrElements) {
  const std::string import = "kite level import map --out out";
  expect_refusal(R"((echo '{"layers": [{"data": ['; yes 0, | tr -d '\n' | head -c 33600000; echo ']}]}') > map)",
                 import, "4096 x 4096");
  expect_refusal("(echo '<map>'; yes '<layer/>' | head -n 1000000; echo '</map>') > map", import, "more than 1000000");
}

TEST_F(Limits, HoursFollowersAndRates) {
  scratch.write("long.csv", "t,x,y,player_x,player_y\n0,0,0,1,1\n28801,9,0,9,1\n");
  expect_refusal("true", "kite simulate --track long.csv --hz 1000 --followers 16 --out out", "8 hours");
  expect_refusal("true", "kite grade long.csv", "8 hours");
  expect_refusal(
      "(head -n 2 long.csv; yes 1,0,0,1,1 | head -n 9999) > huge.csv && truncate -s 1500M huge.csv && (echo; yes "
      "30000,0,0,1,1 | head -n 9999) >> huge.csv",
      "kite grade huge.csv", "8 hours");
  scratch.write("long.json", R"({"player": {"steps": [{"seconds": 20000}, {"seconds": 20000}]}})");
  expect_refusal("true", "kite simulate --scenario long.json --out out", "8 hours");

  scratch.write("crowd.json", R"({"followers": 17, "player": {"steps": [{"seconds": 1}]}})");
  expect_refusal("true", "kite check crowd.json", "16");
  expect_refusal("(echo t,follower,x,y,player_x,player_y; seq -f 0,%g,0,0,1,1 99) > crowd.csv", "kite grade crowd.csv",
                 "the limit is 16");
  expect_refusal("true", "kite simulate --scenario dash --hz 4 --out out", "from 5 to 1000");
}

TEST_F(Limits, ARecordingThatWouldUnpackToGigabytes) {
  const auto checksum = [](const std::string& bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  };
  // A Zstandard frame of 16,384 blocks, each 128 kB of one byte.
  std::string payload("\x28\xB5\x2F\xFD\x80\x38\x00\x00\x00\x80", 10);
  for (int left = 16384; left-- > 0;) payload += std::string(left == 0 ? "\x03\x00\x10 " : "\x02\x00\x10 ", 4);
  std::string chunk = "LOG ";
  lab::append_u32(chunk, payload.size());
  lab::append_u32(chunk, checksum(payload));
  lab::append_u32(chunk, checksum(chunk));
  scratch.write("bomb.kite", lab::recording_head({}) + chunk + payload);
  expect_refusal("true", "kite replay bomb.kite --out out", "damaged");
}

}  // namespace
}  // namespace kite::test
