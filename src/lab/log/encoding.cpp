#include "lab/log/encoding.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "lab/io/language.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {

std::string to_utf8(std::string bytes, const std::string& encoding, bool is_whole) {
  constexpr std::size_t kMostGrowth = 4;  // bytes of UTF-8 for each one
  if (encoding.empty()) return bytes;
  std::string utf8(kMostGrowth * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw UserError(
        tr("--encoding is \"{}\"; it should be a name such as GBK, Big5, CP932 or CP1252", text::abridged(encoding)));
  }
  char* from = bytes.data();
  char* to = utf8.data();
  std::size_t unread = bytes.size();
  std::size_t room = utf8.size();
  iconv(converter, &from, &unread, &to, &room);
  const bool is_cut_short = errno == EINVAL;
  iconv_close(converter);
  utf8.resize(utf8.size() - room);
  if (unread > 0 && (is_whole || !is_cut_short)) {
    throw UserError(tr("line {}: this is not {}; give another --encoding, or none for UTF-8",
                       text::line_at(utf8, utf8.size()), text::abridged(encoding)));
  }
  utf8.shrink_to_fit();
  return utf8;
}

void refuse_encoding(std::size_t line) {
  throw UserError(
      tr("line {}: this is not UTF-8; save it as \"CSV UTF-8\", or name its encoding, such as --encoding GBK for "
         "Chinese Excel or CP1252 for Western",
         line));
}

}  // namespace kite::lab
