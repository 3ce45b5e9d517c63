// Saving and restoring a world. The bytes are the structs themselves, so only the version that wrote them reads them.
#include <array>
#include <type_traits>

#include "follow/api/boundary.hpp"

using namespace kite::follow;

namespace {

using PlayerEntry = Pool<Player>::Entry;
using FollowerEntry = Pool<Follower>::Entry;
using TargetEntry = BlendTargets::Entry;
static_assert(std::is_trivially_copyable_v<TargetEntry> && std::is_trivially_copyable_v<PlayerEntry> &&
              std::is_trivially_copyable_v<FollowerEntry>);

constexpr std::uint64_t kMagic = 0x444C52574554494BU;  // "KITEWRLD"

struct Header {
  std::uint64_t magic;
  std::uint64_t layout;
  std::uint64_t checksum;  // of all that follows it
  double time;
  std::uint64_t ids_given;
  std::uint64_t players;
  std::uint64_t followers;
  std::uint64_t blend_targets;
};
constexpr std::size_t kChecksumAt = offsetof(Header, checksum);
constexpr std::size_t kCheckedFrom = offsetof(Header, time);

// FNV-1a
std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

std::uint64_t this_layout() {
  return checksum_of(kite_version()) ^ (sizeof(PlayerEntry) << 16U) ^ sizeof(FollowerEntry);
}

std::uint64_t saved_length(const Header& header) {
  return sizeof(Header) + header.players * sizeof(PlayerEntry) + header.followers * sizeof(FollowerEntry) +
         header.blend_targets * sizeof(TargetEntry);
}

template <typename Entry>
char* write_entries(char* out, const std::vector<Entry>& entries) {
  if (!entries.empty()) std::memcpy(out, entries.data(), entries.size() * sizeof(Entry));
  return out + entries.size() * sizeof(Entry);
}

template <typename Entry>
const char* read_entries(const char* in, std::uint64_t count, std::vector<Entry>& entries) {
  entries.resize(static_cast<std::size_t>(count));
  if (!entries.empty()) std::memcpy(entries.data(), in, entries.size() * sizeof(Entry));
  return in + entries.size() * sizeof(Entry);
}

}  // namespace

kite_status kite_world_save(const kite_world* world, void* buffer, size_t capacity, size_t* length) {
  if (world == nullptr || length == nullptr) return KITE_ERROR_NULL;
  const World& state = world->state;
  const Header header{kMagic,
                      this_layout(),
                      0,
                      state.time,
                      state.ids_given,
                      state.players.entries.size(),
                      state.followers.entries.size(),
                      state.blend_targets.entries.size()};
  const auto needed = static_cast<std::size_t>(saved_length(header));
  if (buffer != nullptr && capacity < needed) return KITE_ERROR_LIMIT;
  *length = needed;
  if (buffer == nullptr) return KITE_OK;

  char* bytes = static_cast<char*>(buffer);
  std::memcpy(bytes, &header, sizeof header);
  char* next = write_entries(bytes + sizeof header, state.players.entries);
  next = write_entries(next, state.followers.entries);
  write_entries(next, state.blend_targets.entries);
  const std::uint64_t checksum = checksum_of({bytes + kCheckedFrom, needed - kCheckedFrom});
  std::memcpy(bytes + kChecksumAt, &checksum, sizeof checksum);
  return KITE_OK;
}

kite_status kite_world_restore(kite_world* world, const void* buffer, size_t length) {
  if (world == nullptr || buffer == nullptr) return KITE_ERROR_NULL;
  Header header{};
  if (length < sizeof header) return KITE_ERROR_FORMAT;
  const char* bytes = static_cast<const char*>(buffer);
  std::memcpy(&header, bytes, sizeof header);
  if (header.magic != kMagic) return KITE_ERROR_FORMAT;
  if (header.layout != this_layout()) return KITE_ERROR_VERSION;
  if (header.players > length || header.followers > length || header.blend_targets > length ||
      saved_length(header) != length || header.checksum != checksum_of({bytes + kCheckedFrom, length - kCheckedFrom})) {
    return KITE_ERROR_FORMAT;
  }
  return guarded([&] {
    World state;
    state.ground = world->state.ground;
    state.time = header.time;
    state.ids_given = header.ids_given;
    const char* next = read_entries(bytes + sizeof header, header.players, state.players.entries);
    next = read_entries(next, header.followers, state.followers.entries);
    read_entries(next, header.blend_targets, state.blend_targets.entries);
    state.events.make_room_for(state.followers.entries.size());
    world->state = std::move(state);
    return KITE_OK;
  });
}
