#include "lab/level/tiled/tile_data.hpp"

#include <zlib.h>
#include <zstd.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::lab::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

[[noreturn]] void refuse_tile(std::size_t index, std::string_view written) {
  throw UserError(
      tr("tile {} is `{}`; it should be a whole number from 0 to {}", index + 1, text::abridged(written), UINT32_MAX));
}

std::vector<Gid> from_list(const Json& list) {
  std::vector<Gid> gids;
  for (const Json& gid : list) {
    if (!gid.is_number_unsigned() || gid > UINT32_MAX) refuse_tile(gids.size(), gid.dump());
    gids.push_back(gid.get<Gid>());
  }
  return gids;
}

std::vector<Gid> from_csv(std::string_view csv) {
  std::vector<Gid> gids;
  for (csv = trimmed(csv); !csv.empty();) {
    const std::size_t comma = std::min(csv.find(','), csv.size());
    std::string_view field = csv.substr(0, comma);
    if (!field.empty() && (field.front() < '0' || field.back() < '0')) field = trimmed(field);
    const char* const end = field.data() + field.size();
    const auto result = std::from_chars(end - field.size(), end, gids.emplace_back());
    if (result.ec != std::errc() || result.ptr != end) refuse_tile(gids.size() - 1, field);
    csv.remove_prefix(std::min(comma + 1, csv.size()));
  }
  return gids;
}

Bytes from_base64(std::string_view letters) {
  constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Bytes bytes;
  std::size_t held = 0;
  unsigned bits = 0;
  for (const char letter : letters) {
    if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') continue;
    const std::size_t digit = kAlphabet.find(letter);
    if (digit == std::string_view::npos) throw UserError(tr("the tile data holds {:?}, which is not base64", letter));
    held = (held << 6U) | digit;
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push_back(static_cast<unsigned char>(held >> bits));
  }
  return bytes;
}

// Never writes past `size`, whatever the data claims to hold.
Bytes unpack(Bytes packed, const std::string& compression, std::size_t size) {
  Bytes bytes(size);
  bool is_whole = false;
  if (compression == "zstd") {
    is_whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
  } else if (compression == "zlib" || compression == "gzip") {
    constexpr int kEitherHeader = 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(size);
    is_whole = inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
               stream.avail_out == 0;
    inflateEnd(&stream);
  } else {
    throw UserError(
        tr("the compression \"{}\" is not supported; it should be zlib, gzip or zstd", text::abridged(compression)));
  }
  if (!is_whole) {
    throw UserError(tr("the {} data is damaged, or does not hold the {} tiles of the width and height", compression,
                       size / sizeof(Gid)));
  }
  return bytes;
}

std::vector<Gid> from_little_endian(const Bytes& bytes) {
  std::vector<Gid> gids(bytes.size() / sizeof(Gid));
  for (std::size_t at = 0; at < gids.size() * sizeof(Gid); ++at)
    gids[at / sizeof(Gid)] |= Gid{bytes[at]} << (8 * (at % sizeof(Gid)));
  return gids;
}

std::vector<Gid> decode_tiles(const JsonObject& layer, const JsonObject& holder, std::size_t count) {
  if (holder.at("data").is_array()) return from_list(holder.at("data"));
  const std::string encoding = layer.text("encoding", "csv");
  if (encoding == "csv") return from_csv(holder.text("data"));
  if (encoding != "base64") layer.refuse("encoding", tr("csv or base64"));
  const std::string compression = layer.text("compression");
  Bytes bytes = from_base64(holder.text("data"));
  if (!compression.empty()) bytes = unpack(std::move(bytes), compression, count * sizeof(Gid));
  return from_little_endian(bytes);
}

}  // namespace

std::vector<Gid> read_tile_data(const JsonObject& layer, const JsonObject& holder, std::size_t count) {
  std::vector<Gid> gids = decode_tiles(layer, holder, count);
  if (gids.size() != count)
    throw UserError(tr("the data holds {} tiles; by the width and height it should hold {}", gids.size(), count));
  return gids;
}

}  // namespace kite::lab::tiled
