#include "lab/level/tiled/world.hpp"

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/map.hpp"
#include "lab/progress.hpp"
#include "text/relaxed_json.hpp"
#include "text/words.hpp"

namespace kite::lab::tiled {
namespace {

constexpr std::size_t kMostMaps = 4096;

struct PlacedMap {
  std::string file;
  Vec position;
};

std::set<std::string> map_files_in(const Path& folder) {
  std::set<std::string> names;
  std::error_code failed;
  for (std::filesystem::directory_iterator entry(folder / ".", failed), end; entry != end; entry.increment(failed)) {
    const std::string extension = text::lower_case(to_text(entry->path().extension()));
    if (extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".xml")
      names.insert(to_text(entry->path().filename()));
  }
  return names;
}

std::regex expression_of(const JsonObject& pattern) {
  constexpr std::size_t kLongest = 200;
  const std::string written = pattern.at("regexp").is_string() ? pattern.text("regexp") : "";
  std::optional<std::regex> expression;
  try {
    if (written.size() <= kLongest) expression.emplace(written);
  } catch (const std::regex_error&) {
    expression.reset();
  }
  if (!expression || expression->mark_count() != 2)
    pattern.refuse("regexp", tr("a regular expression with two groups, which match the numbers for x and y"));
  return *expression;
}

void add_matches(std::vector<PlacedMap>& maps, const JsonObject& pattern, const Path& folder, const Warn& warn) {
  const std::regex expression = expression_of(pattern);
  const Vec step{pattern.number("multiplierX", -kMaxPixels, kMaxPixels, 1),
                 pattern.number("multiplierY", -kMaxPixels, kMaxPixels, 1)};
  const Vec offset{pixels(pattern, "offsetX"), pixels(pattern, "offsetY")};
  const std::size_t before = maps.size();
  for (const std::string& name : map_files_in(folder)) {
    std::smatch match;
    if (!std::regex_search(name, match, expression)) continue;
    const std::optional<WrittenNumber> x = read_number(match.str(1));
    const std::optional<WrittenNumber> y = read_number(match.str(2));
    if (!x || !y) pattern.refuse("regexp", tr("one whose groups match numbers, which in \"{}\" they do not", name));
    maps.push_back({name, Vec(x->value, y->value) * step + offset});
  }
  if (maps.size() == before) warn(tr("no map in this folder matches the pattern {}", pattern.text("regexp")));
}

std::vector<PlacedMap> maps_of(const JsonObject& world, const Path& folder, const Warn& warn) {
  std::vector<PlacedMap> maps;
  for (const Json& entry : list_or_none(world, "maps")) {
    const JsonObject map(entry);
    map.at("fileName");
    maps.push_back({map.text("fileName"), {pixels(map, "x"), pixels(map, "y")}});
  }
  for (const Json& entry : list_or_none(world, "patterns")) {
    if (maps.size() <= kMostMaps) add_matches(maps, JsonObject(entry), folder, warn);
  }
  if (maps.empty()) throw UserError(tr("the world has no maps; add some in Tiled"));
  if (maps.size() > kMostMaps) throw UserError(tr("the world has more than {} maps; import a part of it", kMostMaps));
  return maps;
}

}  // namespace

LayeredMap read_world(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn) {
  const Json document = text::parse_json(bytes);
  const std::vector<PlacedMap> maps = maps_of(JsonObject(document), folder, warn);
  LayeredMap world;
  for (std::size_t index = 0; index < maps.size(); ++index) {
    const PlacedMap& placed = maps[index];
    report_progress(tr_key("Reading the map"), index, maps.size());
    const ProgressWatcher within_one_map([](const char* /*stage*/, double /*share*/) {});
    LayeredMap map = within(placed.file, [&] {
      const Path path = folder / to_path(placed.file);
      return read_map(read_linked_file(path), path.parent_path(), budget, warn_within(placed.file, warn));
    });
    if (index == 0) world.projection = map.projection;
    if (map.projection != world.projection)
      warn(tr("{} has cells of another size or shape than {}, whose cells set the scale", placed.file, maps[0].file));
    for (MapLayer& layer : map.layers) {
      layer.offset += placed.position;
      world.layers.push_back(std::move(layer));
    }
    for (const Vec point : map.frame) world.frame.push_back(point + placed.position);
    std::ranges::move(moved(map.floors, placed.position), std::back_inserter(world.floors));
  }
  return world;
}

}  // namespace kite::lab::tiled
