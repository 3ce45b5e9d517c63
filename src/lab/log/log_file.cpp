#include "lab/log/log_file.hpp"

#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "lab/log/encoding.hpp"

namespace kite::lab {
namespace {

// The whole lines at its start and at its end.
std::string ends_of(const Path& path) {
  constexpr std::streamsize kEndBytes = 1U << 16U;
  std::ifstream file = open_file(path);
  std::string head(kEndBytes, '\0');
  std::string tail(kEndBytes, '\0');
  file.read(head.data(), kEndBytes);
  file.seekg(-kEndBytes, std::ios::end).read(tail.data(), kEndBytes);
  return head.substr(0, head.rfind('\n') + 1) + tail.substr(tail.find('\n') + 1);
}

// Gives 0 if the ends cannot be read. Reading the whole then says why, with the right line.
double seconds_between_ends(const Path& path, const std::vector<CsvColumn>& columns, const std::string& encoding) {
  std::vector<double> times;
  try {
    read_csv(to_utf8(ends_of(path), encoding), {columns[0], columns[1]},
             [&](std::size_t /*line*/, std::span<const double> row) { times.push_back(row[0]); });
  } catch (const std::runtime_error&) {
    return 0;
  }
  return times.empty() ? 0 : times.back() - times.front();
}

}  // namespace

std::string read_log_file(const Path& path, Layout layout, const LogOptions& options) {
  constexpr std::uintmax_t kLarge = 32 * kMegabyte;
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  const double seconds = !no_size && size > kLarge ? seconds_between_ends(path, layout(options), options.encoding) : 0;
  if (seconds > kMaxSeconds) {
    throw UserError(
        tr("its last row is {} s after its first, past the limit of 8 hours; if t is not in seconds, give "
           "--time-unit or --fps",
           seconds));
  }
  return to_utf8(read_file(path, kMaxTrackBytes), options.encoding);
}

}  // namespace kite::lab
