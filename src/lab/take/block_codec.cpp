#include "lab/take/block_codec.hpp"

#include <zstd.h>

#include <bit>

#include "lab/io/language.hpp"
#include "lab/limits.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kHeaderBytes = 16;

// These two lists are the file format: add to their ends only. Older files then read as zero there.
template <typename AnyPlayer, typename Count, typename Visit>
void player_columns(AnyPlayer& player, Count& followers, Visit visit) {
  visit(followers, player.position.x, player.position.y, player.velocity.x, player.velocity.y, player.facing,
        player.teleported, player.input.velocity.x, player.input.velocity.y, player.input.turn, player.input.dash,
        player.input.teleport, player.input.look, player.has_camera, player.camera_facing, player.height,
        player.ground.velocity.x, player.ground.velocity.y, player.ground.climb_rate, player.ground.turn_rate);
}

template <typename AnyFollower, typename Visit>
void follower_columns(AnyFollower& follower, Visit visit) {
  auto& body = follower.body;
  auto& why = follower.why;
  visit(follower.follower, body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.facing, why.state,
        why.reason.code, why.reason.value, why.reason.limit, why.side, why.avoiding, why.slot.x, why.slot.y,
        why.other_slot.x, why.other_slot.y, why.fan_origin.x, why.fan_origin.y, why.fan_heading, why.urgency,
        why.slot_angle, why.slot_distance, why.min_distance, why.max_distance, why.reaction_delay, why.seen_position.x,
        why.seen_position.y, why.seen_velocity.x, why.seen_velocity.y, why.seen_facing, why.wanted_velocity.x,
        why.wanted_velocity.y, why.way, why.corner_count);
  for (auto& corner : why.corners) visit(corner.x, corner.y);
  for (auto& spot : why.spots) visit(spot.position.x, spot.position.y, spot.verdict);
  visit(follower.gait, body.height, follower.is_crossing, follower.neck, why.order, why.goal.x, why.goal.y,
        why.goal.height, why.bend_count);
  for (auto& bend : why.bends) visit(bend.x, bend.y);
}

// Rows of doubles, as their bits.
struct Table {
  std::size_t columns = 0;
  std::vector<std::uint64_t> cells;

  std::size_t rows() const { return columns == 0 ? 0 : cells.size() / columns; }
  bool operator==(const Table&) const = default;

  // Starts a row.
  auto writer() {
    columns = 0;
    return [this](const auto&... values) {
      columns += sizeof...(values);
      (cells.push_back(std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
    };
  }

  auto reader(std::size_t row) const {
    return [this, row, column = std::size_t{0}]<typename... Fields>(Fields&... fields) mutable {
      ((fields = static_cast<Fields>(value_at(row, column++))), ...);
    };
  }

  double value_at(std::size_t row, std::size_t column) const {
    const double value = column < columns ? std::bit_cast<double>(cells[row * columns + column]) : 0.0;
    if (!(std::abs(value) <= 2e9)) throw UserError(tr("a block holds an impossible number"));
    return value;
  }

  // Stored column by column and byte by byte, because the high bytes of a column hardly change. Visits each cell with
  // the place of its lowest byte; the next one lies rows() further on.
  template <typename Visit>
  void each_cell(const Visit& visit) {
    const std::size_t count = rows();
    for (std::size_t column = 0; column < columns; ++column) {
      for (std::size_t row = 0; row < count; ++row) visit(cells[row * columns + column], 8 * column * count + row);
    }
  }

  void write(char* bytes) {
    each_cell([bytes, count = rows()](std::uint64_t cell, std::size_t place) {
      for (std::size_t byte = 0; byte < 8; ++byte) bytes[place + byte * count] = static_cast<char>(cell >> (8 * byte));
    });
  }

  void read(const char* bytes) {
    each_cell([bytes, count = rows()](std::uint64_t& cell, std::size_t place) {
      std::uint64_t bits = 0;
      for (std::size_t byte = 8; byte-- > 0;)
        bits = (bits << 8U) | static_cast<unsigned char>(bytes[place + byte * count]);
      cell = bits;
    });
  }
};

std::array<Table, 2> to_tables(std::span<const Frame> frames) {
  std::array<Table, 2> tables;
  for (const Frame& frame : frames) {
    const std::size_t count = frame.followers.size();
    player_columns(frame.player, count, tables[0].writer());
    for (const FollowerFrame& follower : frame.followers) follower_columns(follower, tables[1].writer());
  }
  return tables;
}

void require(bool sound) {
  if (!sound) throw UserError(tr("a block's contents do not fit together"));
}

std::vector<Frame> from_tables(const Table& players, const Table& followers) {
  require(players.rows() >= 1 && players.rows() <= kBlockTicks);
  std::vector<Frame> frames(players.rows());
  std::size_t next = 0;
  for (std::size_t row = 0; row < frames.size(); ++row) {
    int count = 0;
    player_columns(frames[row].player, count, players.reader(row));
    require(count >= 0 && count <= KITE_MAX_FOLLOWERS && next + static_cast<std::size_t>(count) <= followers.rows());
    frames[row].followers.resize(static_cast<std::size_t>(count));
    for (FollowerFrame& follower : frames[row].followers) {
      follower_columns(follower, followers.reader(next++));
      require(follower.follower >= 0 && follower.follower < KITE_MAX_FOLLOWERS);
      require(follower.why.way >= 0 && follower.why.way <= KITE_WAY_LINK);
      require(follower.why.corner_count >= 0 && follower.why.corner_count <= KITE_SHOWN_CORNERS);
      require(follower.why.bend_count >= 0 && follower.why.bend_count <= KITE_SHOWN_BENDS);
      require(follower.why.order >= 0 && follower.why.order <= KITE_ORDER_LEAD);
      require(follower.gait >= 0 && follower.gait <= KITE_GAIT_RUN);
      require(follower.why.state >= 0 && follower.why.state < kStateCount);
    }
  }
  return frames;
}

}  // namespace

std::string encode_block(std::span<const Frame> frames) {
  std::array<Table, 2> tables = to_tables(frames);
  std::string bytes;
  for (const Table& table : tables) {
    append_u32(bytes, table.rows());
    append_u32(bytes, table.columns);
  }
  bytes.resize(kHeaderBytes + 8 * (tables[0].cells.size() + tables[1].cells.size()));
  char* next = bytes.data() + kHeaderBytes;
  for (Table& table : tables) {
    table.write(next);
    next += 8 * table.cells.size();
  }
  return compress(bytes);
}

std::vector<Frame> decode_block(std::string_view bytes) {
  constexpr std::size_t kLargestBlock = 32 * kMegabyte;  // eight times what 16 followers take
  const std::string plain = decompress(bytes, kLargestBlock);
  require(plain.size() >= kHeaderBytes);
  std::array<Table, 2> tables;
  std::size_t next = kHeaderBytes;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    Table& table = tables[index];
    table.columns = u32_at(plain, 8 * index + 4);
    const std::uint64_t cells = std::uint64_t{u32_at(plain, 8 * index)} * table.columns;
    require(table.columns <= 1024 && cells <= (plain.size() - next) / 8);
    table.cells.resize(static_cast<std::size_t>(cells));
    table.read(plain.data() + next);
    next += 8 * table.cells.size();
  }
  return from_tables(tables[0], tables[1]);
}

bool same_bits(const Frame& first, const Frame& second) { return to_tables({&first, 1}) == to_tables({&second, 1}); }

std::string compress(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return packed.substr(0, size);
}

std::string decompress(std::string_view bytes, std::size_t most) {
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  require(size <= most);
  std::string plain(static_cast<std::size_t>(size), '\0');
  require(ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) == size);
  return plain;
}

void append_u32(std::string& bytes, std::size_t value) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
}

std::uint32_t u32_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t value = 0;
  for (std::size_t index = 4; index-- > 0;) value = (value << 8U) | static_cast<unsigned char>(bytes[offset + index]);
  return value;
}

}  // namespace kite::lab
