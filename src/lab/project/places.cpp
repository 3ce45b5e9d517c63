#include "lab/project/places.hpp"

#include "text/words.hpp"

namespace kite::lab {
namespace {

bool is_file(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

Path full_folder(const Path& folder) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(folder.empty() ? "." : folder, error);
  const Path real = std::filesystem::weakly_canonical(absolute, error);
  return error ? absolute.lexically_normal() : real;
}

}  // namespace

Path full_path(const Path& path) { return full_folder(path.parent_path()) / path.filename(); }

std::string shipped_name(const Path& file, const Path& shipped) {
  if (file.has_parent_path() || file.has_extension())
    return is_file(file) && full_path(file) == full_path(shipped / file.filename()) ? to_text(file.stem()) : "";
  std::string name = text::lower_case(to_text(file));
  std::ranges::replace(name, ' ', '-');
  return is_file(shipped / to_path(name + ".json")) ? name : "";
}

Path find_for_project(const std::string& name_or_file, const Path& folder, const Path& shipped,
                      const std::string& kind) {
  const Path given = to_path(name_or_file);
  const std::string name = given.has_parent_path() || given.has_extension() ? "" : shipped_name(given, shipped);
  return name.empty() ? full_path(find_named_file(name_or_file, folder, shipped, kind))
                      : shipped / to_path(name + ".json");
}

bool travels_with(const Path& file, const Path& folder, const Path& shipped) {
  if (!shipped_name(file, shipped).empty()) return true;
  std::error_code error;
  const Path way = std::filesystem::canonical(file, error).lexically_relative(full_folder(folder));
  const Path named = full_path(file).lexically_relative(full_folder(folder));
  return is_file(file) && !way.empty() && *way.begin() != ".." && !named.empty() && *named.begin() != "..";
}

std::string name_for_project(const Path& file, const Path& folder, const Path& shipped) {
  if (std::string name = shipped_name(file, shipped); !name.empty()) return name;
  Path way = full_path(file).lexically_proximate(full_folder(folder));
  if (!way.has_parent_path() && !way.has_extension()) way = "." / way;
  return to_text(way.generic_u8string());
}

}  // namespace kite::lab
