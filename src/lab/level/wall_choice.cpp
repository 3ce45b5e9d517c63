#include "lab/level/wall_choice.hpp"

#include <fmt/format.h>

#include "lab/io/numbers.hpp"
#include "lab/level/usual_names.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

using Kind = MapPart::Kind;

constexpr const char* kTileShapes = "tile-shapes";

bool is_shapes(const MapPart& part) { return part.kind == Kind::kTileShapes || part.kind == Kind::kObjectShapes; }

// A name as a rule spells it, with ? for the letters that mean something there.
std::string spelled(std::string_view name) {
  std::string spelling(trimmed(name));
  std::ranges::replace_if(spelling, [](char letter) { return letter == ',' || letter == '=' || letter == '*'; }, '?');
  return spelling.empty() ? "(unnamed)" : spelling;
}

std::string rule_of(const MapPart& part) {
  std::string rule;
  for (const std::string& name : part.path) rule += (rule.empty() ? "" : "/") + spelled(name);
  if (part.kind == Kind::kLayer) return rule;
  return rule + '=' + (is_shapes(part) ? kTileShapes : part.value);
}

// * stands for any run of letters.
bool fits(std::string_view pattern, std::string_view name) {
  std::size_t at = 0;
  std::size_t after_star = std::string_view::npos;
  std::size_t star_covers_to = 0;
  for (std::size_t letter = 0; letter < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      after_star = ++at;
      star_covers_to = letter;
    } else if (at < pattern.size() && pattern[at] == name[letter]) {
      ++at;
      ++letter;
    } else if (after_star != std::string_view::npos) {
      at = after_star;
      letter = ++star_covers_to;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

// By the layer's name, a group's, or several of them joined by slashes.
bool fits_path(std::string_view pattern, const std::vector<std::string>& path) {
  for (std::size_t first = 0; first < path.size(); ++first) {
    std::string joined;
    for (std::size_t last = first; last < path.size(); ++last) {
      joined += (last == first ? "" : "/") + text::lower_case(spelled(path[last]));
      if (fits(pattern, joined)) return true;
    }
  }
  return false;
}

bool term_takes(std::string_view term, const MapPart& part) {
  if (term == kTileShapes) return is_shapes(part);
  const std::size_t equals = term.find('=');
  if (!fits_path(trimmed(term.substr(0, equals)), part.path)) return false;
  if (equals == std::string_view::npos) return !is_shapes(part);
  const std::string_view value = trimmed(term.substr(equals + 1));
  if (is_shapes(part)) return value == kTileShapes;
  return part.kind == Kind::kValue &&
         (fits(value, part.value) || fits(value, text::lower_case(spelled(part.value_name))));
}

Role role_by_name(const std::string& name) {
  if (denies_collision(name)) return Role::kNone;
  if (names_walls(name)) return Role::kWall;
  return names_hazards(name) && !names_passage(name) ? Role::kHazard : Role::kNone;
}

// The innermost name that says anything decides: the value's, the layer's, then its groups'.
Role role_by_names(const MapPart& part) {
  std::vector<std::string> names = part.path;
  names.push_back(part.value_name);
  for (; !names.empty(); names.pop_back()) {
    const Role role = role_by_name(names.back());
    if (role != Role::kNone || denies_collision(names.back()) || names_passage(names.back())) return role;
  }
  return Role::kNone;
}

[[noreturn]] void refuse_with_choices(const std::string& problem, const std::vector<MapPart>& parts) {
  std::string message = problem + ". Give --walls one or more of these, joined by commas:";
  for (const MapPart& part : parts) message += fmt::format("\n  {:<28}  {}", rule_of(part), part.summary);
  throw UserError(message + fmt::format("\n  {:<28}  no walls", "none"));
}

}  // namespace

std::vector<Role> guess_roles(const std::vector<MapPart>& parts) {
  std::vector<Role> roles;
  roles.reserve(parts.size());
  for (const MapPart& part : parts) roles.push_back(is_shapes(part) ? Role::kNone : role_by_names(part));
  // Tilesets often carry shapes that a project with a collision layer does not use.
  const bool has_named_walls = std::ranges::count(roles, Role::kWall) > 0;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const MapPart& part = parts[index];
    if (!is_shapes(part) || role_by_names(part) != Role::kNone || std::ranges::any_of(part.path, denies_collision))
      continue;
    if (!has_named_walls || (part.kind == Kind::kObjectShapes && names_fixtures(part.path.back())))
      roles[index] = Role::kWall;
  }
  return roles;
}

std::vector<Role> choose_roles(const std::vector<MapPart>& parts, const std::string& rule) {
  std::vector<Role> roles = guess_roles(parts);
  if (rule.empty()) {
    if (std::ranges::count(roles, Role::kWall) == 0)
      refuse_with_choices("no layer's name says that it is the walls", parts);
    return roles;
  }
  std::ranges::replace(roles, Role::kWall, Role::kNone);
  for (const std::string& typed : text::split(rule, ',')) {
    const std::string term = text::lower_case(trimmed(typed));
    bool matched = term == "none";
    for (std::size_t index = 0; index < parts.size(); ++index) {
      if (!term_takes(term, parts[index])) continue;
      roles[index] = Role::kWall;
      matched = true;
    }
    if (!matched) refuse_with_choices(fmt::format("--walls \"{}\" matches nothing", text::abridged(typed)), parts);
  }
  return roles;
}

std::vector<WallSource> sources_of(const std::vector<MapPart>& parts, const std::vector<Role>& roles) {
  std::vector<WallSource> sources;
  sources.reserve(parts.size());
  for (std::size_t index = 0; index < parts.size(); ++index)
    sources.push_back({rule_of(parts[index]), parts[index].summary, roles[index] == Role::kWall});
  return sources;
}

}  // namespace kite::lab
