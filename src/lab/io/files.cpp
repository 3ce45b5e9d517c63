#include "lab/io/files.hpp"

#include <array>
#include <cerrno>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "text/relaxed_json.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace kite::lab {
namespace {

namespace fs = std::filesystem;

Path program_path() {
#if defined(_WIN32)
  std::array<wchar_t, 32768> name{};
  GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
  return name.data();
#elif defined(__APPLE__)
  std::array<char, 4096> name{};
  auto size = static_cast<std::uint32_t>(name.size());
  _NSGetExecutablePath(name.data(), &size);
  return fs::canonical(name.data());
#else
  return fs::read_symlink("/proc/self/exe");
#endif
}

// A scenario is often named after its level or its preset, and must not hide the shipped one.
bool says_it_is_not(const std::string& kind, const Path& path) {
  try {
    const auto document = text::parse_json(read_file(path, kMaxDocumentBytes));
    return document.contains("format") && document["format"] != "kite-" + kind;
  } catch (const std::runtime_error&) {
    return false;  // its own reader says what is wrong
  }
}

}  // namespace

Path to_path(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string system_message(const std::error_code& error) {
  if (error == std::errc::no_such_file_or_directory) return tr("No such file or directory");
  if (error == std::errc::permission_denied) return tr("Permission denied");
  if (error == std::errc::no_space_on_device) return tr("No space left on device");
  if (error == std::errc::read_only_file_system) return tr("Read-only file system");
  return error.message();
}

std::ifstream open_file(const Path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw UserError(tr("this is a folder; name a file"));
  std::ifstream file(path, std::ios::binary);
  if (!file) throw UserError(tr("cannot be opened: {}", system_message({errno, std::generic_category()})));
  return file;
}

std::string read_file(const Path& path, std::uintmax_t max_bytes) {
  std::ifstream file = open_file(path);
  std::error_code no_size;  // a pipe has none, so the limit is checked while reading too
  const std::uintmax_t size = fs::file_size(path, no_size);
  bool too_large = !no_size && size > max_bytes;
  std::string bytes;
  if (!no_size && !too_large) bytes.reserve(size);
  std::array<char, 1U << 16U> chunk{};
  while (!too_large && file) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    too_large = bytes.size() > max_bytes;
  }
  if (too_large) throw UserError(tr("the file is larger than the limit of {} MB", max_bytes / kMegabyte));
  if (file.bad()) throw UserError(tr("could not be read to its end"));
  return bytes;
}

bool has_comments(const Path& path) {
  try {
    const std::string json = text::decode(read_file(path, kMaxProjectBytes));
    for (std::size_t at = 0; at < json.size();) {
      const std::size_t end = text::skip_string_or_comment(json, at);
      if (end > at && json[at] == '/') return true;
      at = std::max(end, at + 1);
    }
    return false;
  } catch (const std::runtime_error&) {
    return false;
  }
}

Path shipped_folder() { return program_path().parent_path().parent_path() / "share" / "kite"; }

std::vector<std::string> json_names_in(const Path& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".json") names.push_back(to_text(entry.path().stem()));
  }
  std::ranges::sort(names);
  return names;
}

Path find_named_file(const std::string& name_or_file, const Path& base, const Path& shipped, const std::string& kind) {
  const Path given = to_path(name_or_file);
  const Path with_extension = to_path(name_or_file + ".json");
  std::string shipped_name = text::lower_case(name_or_file);  // "Close friend", as the sandbox shows it, will do
  std::ranges::replace(shipped_name, ' ', '-');
  std::vector<Path> candidates{base / given};
  if (!base.empty() && !says_it_is_not(kind, base / with_extension)) candidates.push_back(base / with_extension);
  if (!given.has_parent_path()) candidates.push_back(shipped / to_path(shipped_name + ".json"));
  candidates.push_back(base / with_extension);
  std::string with_slashes = name_or_file;  // of a path that was typed on Windows
  std::ranges::replace(with_slashes, '\\', '/');
  candidates.push_back(base / to_path(with_slashes));
  for (const Path& candidate : candidates) {
    std::error_code ignored;
    if (fs::exists(candidate, ignored) && !fs::is_directory(candidate, ignored)) return candidate;
  }
  throw UserError(tr("\"{}\" is neither a file nor a shipped {}; those are: {}", name_or_file, tr(kind.c_str()),
                     text::join(json_names_in(shipped), ", ")));
}

}  // namespace kite::lab
