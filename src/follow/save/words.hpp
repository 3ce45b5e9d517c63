// Values as little-endian 64-bit words, the same on every platform. A number is a double, and a struct or a list is
// a count and then its members.
#pragma once

#include <bit>
#include <concepts>
#include <limits>
#include <span>
#include <string_view>

#include "follow/math/hash.hpp"
#include "follow/math/plane.hpp"
#include "follow/model/ring.hpp"
#include "follow/preset/parameters.hpp"

namespace kite::follow {

// So that one list of a struct's fields serves for writing and for reading.
template <typename Given, typename T>
concept Any = std::same_as<std::remove_const_t<Given>, T>;

void fields(Any<kite_reason> auto& it, auto& visit) { visit(it.code, it.value, it.limit); }

class WordWriter {
 public:
  // With no buffer it only counts.
  explicit WordWriter(char* buffer) : buffer_(buffer) {}

  std::size_t length() const { return length_; }
  std::uint64_t checksum() const { return hash_.value(); }

  void word(std::uint64_t value) {
    for (unsigned byte = 0; byte < 8 && buffer_ != nullptr; ++byte)
      buffer_[length_ + byte] = static_cast<char>(value >> (8 * byte));
    length_ += 8;
    hash_.add(value);
  }

  void operator()(const auto&... members) {
    word(sizeof...(members));
    (write(members), ...);
  }

  template <typename T>
  void write(const T& value) {
    if constexpr (std::is_class_v<T>) {
      fields(value, *this);
    } else {
      word(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
    }
  }
  void write(Vec v) {
    write(v.x);
    write(v.y);
  }
  void write(SmallVec v) { write(Vec(v)); }
  template <typename T, std::size_t Count>
  void write(const std::array<T, Count>& items) {
    word(Count);
    for (const T& item : items) write(item);
  }
  template <typename T, std::size_t Count>
  void write(const Ring<T, Count>& ring) {
    word(ring.size());
    for (std::size_t index = 0; index < ring.size(); ++index) write(ring[index]);
  }

 private:
  char* buffer_;
  std::size_t length_ = 0;
  Hash hash_;
};

inline void require_sound(bool sound) {
  if (!sound) throw Refusal{KITE_ERROR_FORMAT, {}};
}

// Throws Refusal for what no writer can have written.
class WordReader {
 public:
  explicit WordReader(std::string_view bytes) : bytes_(bytes) {}

  bool is_at_end() const { return bytes_.empty(); }

  std::uint64_t word() {
    require_sound(bytes_.size() >= 8);
    std::uint64_t value = 0;
    for (unsigned byte = 0; byte < 8; ++byte)
      value |= std::uint64_t{static_cast<unsigned char>(bytes_[byte])} << (8 * byte);
    bytes_.remove_prefix(8);
    return value;
  }

  std::size_t count(std::size_t most) {
    const std::uint64_t value = word();
    require_sound(value <= most);
    return static_cast<std::size_t>(value);
  }

  void operator()(auto&... members) {
    const std::size_t saved = count(sizeof...(members));
    std::size_t index = 0;
    ((index++ < saved ? read(members) : void()), ...);
  }

  template <typename T>
  void read(T& value) {
    if constexpr (std::is_class_v<T>) {
      fields(value, *this);
    } else if constexpr (std::is_enum_v<T>) {
      std::underlying_type_t<T> number{};
      read(number);
      value = T{number};
    } else {
      const auto number = std::bit_cast<double>(word());
      require_sound(std::abs(number) <= 1e18 && number >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
                    number <= static_cast<double>(std::numeric_limits<T>::max()));
      value = static_cast<T>(number);
    }
  }
  template <typename Number>
  void read(glm::vec<2, Number>& v) {
    read(v.x);
    read(v.y);
  }
  template <typename T, std::size_t Count>
  void read(std::array<T, Count>& items) {
    for (T& item : std::span(items).first(count(Count))) read(item);
  }
  template <typename T, std::size_t Count>
  void read(Ring<T, Count>& ring) {
    const std::size_t saved = count(Count);
    require_sound(saved > 0 || !std::is_class_v<T>);  // those of structs are never empty
    for (std::size_t index = 0; index < saved; ++index) {
      T item{};
      read(item);
      ring.push(item);
    }
  }

 private:
  std::string_view bytes_;
};

}  // namespace kite::follow
