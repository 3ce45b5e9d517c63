#include "lab/level/usual_names.hpp"

#include <algorithm>
#include <unordered_map>

#include "text/words.hpp"

namespace kite::lab {
namespace {

// The kinds of word. One word may be of several.
constexpr unsigned kWallWord = 1U << 0U;
constexpr unsigned kHazardWord = 1U << 1U;
constexpr unsigned kDenial = 1U << 2U;
constexpr unsigned kTrigger = 1U << 3U;
constexpr unsigned kOpening = 1U << 4U;
constexpr unsigned kDoor = 1U << 5U;
constexpr unsigned kFloorWord = 1U << 6U;
constexpr unsigned kWalkable = 1U << 7U;
constexpr unsigned kWater = 1U << 8U;
constexpr unsigned kTrim = 1U << 9U;
constexpr unsigned kTop = 1U << 10U;
constexpr unsigned kSham = 1U << 11U;
constexpr unsigned kSight = 1U << 12U;
constexpr unsigned kPlayer = 1U << 13U;
constexpr unsigned kStart = 1U << 14U;
constexpr unsigned kCreature = 1U << 15U;
constexpr unsigned kFixture = 1U << 16U;
constexpr unsigned kLandform = 1U << 17U;
constexpr unsigned kPreposition = 1U << 18U;
constexpr unsigned kFiller = 1U << 19U;  // adds nothing to what a thing is
constexpr unsigned kWalking = 1U << 20U;
constexpr unsigned kSort = 1U << 21U;  // a property whose value is as good as a class

constexpr std::pair<unsigned, const char*> kVocabulary[]{
    {kWallWord,
     "collision collider collidable collide wall block blocking blocked blocker solid obstacle barrier impassable "
     "unwalkable nonwalkable unpassable"},
    {kHazardWord, "hazard pit lava chasm abyss spike"},
    {kDenial, "no non not nonblocking noncollidable nocollision nocollide nonsolid"},
    {kTrigger, "trigger sensor"},
    {kOpening, "gate entrance exit portal warp teleport teleporter transition event checkpoint spawner pickup"},
    {kDoor, "door doorway ladder"},
    {kFloorWord, "stair floor ground path bridge grass empty"},
    {kWalkable, "walkable passable"},
    {kWater, "water"},
    {kTrim, "shadow deco decor decal"},
    {kTop, "top"},
    {kSham, "secret fake illusory"},
    {kSight, "sight light view vision camera sound projectile bullet"},
    {kPlayer, "player playerstart playerspawn hero"},
    {kStart, "spawn spawnpoint playerstart playerspawn start startpoint starting"},
    {kCreature,
     "enemy enemies monster mob npc item boss creature critter animal loot wave goblin slime orc skeleton zombie bat "
     "rat spider wolf ghost bandit being respawn"},
    {kFixture, "tree rock building house furniture fence prop"},
    {kLandform, "cliff mountain boulder pillar"},
    {kPreposition, "to of by from at in on into near behind for with"},
    {kFiller,
     "is the point position pos location marker spot area zone default initial main first one new here info game "
     "level map object entity layer character tile north south east west left right up down top bottom upper lower "
     "open closed locked"},
    {kSort, "type kind class category tag flag terrain surface material role behaviour behavior physics body mode"},
    {kWalking, "can has enabled enable movement move walk walking player path"}};

unsigned kinds_of(const std::string& word) {
  static const auto known = [] {
    std::unordered_map<std::string, unsigned> words;
    for (const auto& [kind, list] : kVocabulary) {
      for (const std::string& one : text::split(list, ' ')) {
        words[one] |= kind;
        words[one + 's'] |= kind;
      }
    }
    return words;
  }();
  const auto found = known.find(word);
  if (found != known.end()) return found->second;
  return word.size() == 1 ? kFiller : 0;
}

class Words {
 public:
  explicit Words(std::string_view name) {
    const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::string spaced;
    char previous = ' ';
    for (const char letter : name) {
      if (is_upper(letter) && is_lower(previous)) spaced += ' ';
      spaced += is_upper(letter) || is_lower(letter) ? letter : ' ';
      previous = letter;
    }
    for (std::string& word : text::split(text::lower_case(spaced), ' ')) {
      if (!word.empty()) words_.push_back(std::move(word));
    }
  }

  bool has(unsigned kinds) const {
    return std::ranges::any_of(words_, [&](const std::string& word) { return (kinds_of(word) & kinds) != 0; });
  }
  bool has_only(unsigned kinds) const {
    return std::ranges::all_of(words_, [&](const std::string& word) { return (kinds_of(word) & kinds) != 0; });
  }
  // Less fillers, and all from a preposition on.
  Words core() const {
    Words core("");
    for (const std::string& word : words_) {
      if ((kinds_of(word) & kPreposition) != 0) break;
      if ((kinds_of(word) & kFiller) == 0) core.words_.push_back(word);
    }
    return core;
  }
  std::string last() const { return words_.empty() ? "" : words_.back(); }

 private:
  std::vector<std::string> words_;
};

bool is_any_of(const std::string& value, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, value) != spellings.end();
}

Meaning meaning_if_ticked(const Words& words) {
  if (words.has(kSight | kTrim | kTop)) return Meaning::kNothing;
  if (words.has(kDenial) && words.has(kWalkable)) return Meaning::kWall;
  if (words.has(kDenial) && words.has(kHazardWord)) return Meaning::kNotHazard;
  if (words.has(kDenial)) return words.has_only(kDenial | kWallWord | kFiller) ? Meaning::kNotWall : Meaning::kNothing;
  if (words.has(kTrigger | kDoor) && words.has_only(kTrigger | kDoor | kFiller)) return Meaning::kPassable;
  if (words.has(kWallWord)) return words.has(kTrigger) ? Meaning::kNothing : Meaning::kWall;
  if (words.has(kWalkable)) return Meaning::kNotWall;
  return words.has(kHazardWord) && words.has_only(kHazardWord | kFiller) ? Meaning::kHazard : Meaning::kNothing;
}

}  // namespace

Meaning meaning_of_layer_name(std::string_view name) {
  const Words words(name);
  if (words.has(kDenial | kTrigger | kTrim | kTop)) return Meaning::kPassable;
  if (words.has(kWallWord)) return Meaning::kWall;
  if (words.has(kDoor) && words.core().has_only(kDoor)) return Meaning::kPassable;
  if (words.has(kDoor | kFloorWord | kWalkable | kWater)) return Meaning::kGround;
  return words.has(kHazardWord) ? Meaning::kHazard : Meaning::kNothing;
}

// Water and the tops of walls are solid in some games, so they leave it to their layer.
Meaning meaning_of_class(std::string_view name) {
  const Words words(name);
  if (words.has(kDenial) && words.has(kWalkable)) return Meaning::kWall;
  if (words.has(kDenial | kTrigger) || (words.has(kSham) && words.has(kWallWord))) return Meaning::kPassable;
  if (words.has(kTrim)) return Meaning::kGround;
  if (words.has(kTop)) return Meaning::kNothing;
  if (words.has(kWallWord)) return Meaning::kWall;
  if (words.has(kWalkable) || meaning_of_subject(words.core().last()) == Meaning::kPassable) return Meaning::kPassable;
  if ((kinds_of(words.core().last()) & kFloorWord) != 0 && !words.has(kHazardWord)) return Meaning::kGround;
  if (!words.has(kHazardWord)) return Meaning::kNothing;
  return words.core().last() == "bridge" ? Meaning::kGround : Meaning::kHazard;
}

Meaning meaning_of_subject(std::string_view word) {
  const unsigned kinds = kinds_of(std::string(word));
  if ((kinds & (kTrigger | kOpening | kDoor | kPlayer | kStart)) != 0) return Meaning::kPassable;
  if ((kinds & kWallWord) != 0) return Meaning::kWall;
  return (kinds & kHazardWord) != 0 ? Meaning::kHazard : Meaning::kNothing;
}

Meaning meaning_of_property(std::string_view name, std::string_view value) {
  const Words words(name);
  const std::string written = text::lower_case(value);
  if (written == "true") return meaning_if_ticked(words);
  // "wall_jump" unticked and a "block_id" of 1 say nothing of walking.
  if (!words.has_only(kWallWord | kHazardWord | kWalkable | kWalking | kFiller | kSort) || words.has(kTop) ||
      text::lower_case(name).ends_with("layer"))
    return Meaning::kNothing;
  if (names_a_sort(name)) {
    const Meaning meaning = meaning_of_class(value);
    return meaning == Meaning::kGround ? Meaning::kNothing : meaning;  // a game's "decor" may well be solid
  }
  if (is_any_of(written, {"1", "yes", "on", "full"})) return meaning_if_ticked(words);
  if (!is_any_of(written, {"false", "0", "no", "off", "none"}))
    return words.has(kWallWord) ? meaning_of_class(value) : Meaning::kNothing;
  if (words.has(kWallWord)) return Meaning::kNotWall;
  if (words.has(kWalkable)) return Meaning::kWall;
  return words.has(kHazardWord) ? Meaning::kNotHazard : Meaning::kNothing;
}

std::string subject_of(std::string_view name) {
  const Words words(name);
  return words.has(kDenial | kSham) ? "" : words.core().last();
}

SpawnName spawn_name(std::string_view name) {
  const Words core = Words(name).core();
  const bool is_players_spawner = core.has(kPlayer) && core.last() == "spawner" && core.has_only(kPlayer | kOpening);
  if (Words(name).has(kCreature) || !(core.has_only(kPlayer | kStart) || is_players_spawner)) return SpawnName::kNone;
  if (core.has(kPlayer)) return core.has(kStart) ? SpawnName::kPlayersStart : SpawnName::kPlayers;
  return core.has(kStart) ? SpawnName::kAnyones : SpawnName::kNone;
}

bool names_a_sort(std::string_view name) {
  const Words words(name);
  return words.has(kSort) && words.has_only(kSort | kFiller);
}

bool names_creatures(std::string_view name) { return Words(name).has(kCreature); }

bool names_opening(std::string_view name) {
  return spawn_name(name) == SpawnName::kNone && Words(name).has(kTrigger | kOpening | kDoor);
}

bool names_fixtures(std::string_view name) { return Words(name).has(kFixture); }

bool sounds_solid(std::string_view name) { return Words(name).has(kFixture | kLandform | kWallWord); }

}  // namespace kite::lab
