// Frames as compressed bytes, the same in memory and in a recording. Every bit of every number survives.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lab/limits.hpp"
#include "lab/take/frame.hpp"

namespace kite::lab {

inline constexpr std::size_t kBlockTicks = 512;
inline constexpr std::size_t kLargestChunk = 256 * kMegabyte;  // packed or not

std::string encode_block(std::span<const Frame> frames);
// Throws a UserError for bytes that encode_block cannot have written.
std::vector<Frame> decode_block(std::string_view bytes);
// Whether every stored number has the same bits.
bool same_bits(const Frame& first, const Frame& second);

std::string compress(std::string_view bytes);
std::string decompress(std::string_view bytes, std::size_t most = kLargestChunk);

// Little-endian.
void append_u32(std::string& bytes, std::size_t value);
std::uint32_t u32_at(std::string_view bytes, std::size_t offset);

}  // namespace kite::lab
