#include "lab/level/level_format.hpp"

#include "lab/io/numbers.hpp"
#include "lab/io/outer_keys.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/obj_file.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kHeadBytes = 4096;

bool starts_like_json(std::string_view content) { return content.starts_with('{') || content.starts_with('/'); }

LevelFormat format_of_json(std::string_view json) {
  auto keys = outer_keys(json);
  if (keys.contains("format")) return keys["format"] == "\"kite-level\"" ? LevelFormat::kKite : LevelFormat::kUnknown;
  for (const char* key : {"__header__", "jsonVersion", "layerInstances"}) {
    if (keys.contains(key)) return LevelFormat::kLdtk;
  }
  for (const char* key : {"tiledversion", "tilewidth", "layers"}) {
    if (keys.contains(key)) return LevelFormat::kTiled;
  }
  if (keys["type"] == "\"world\"" || keys["maps"] == "[" || keys["patterns"] == "[") return LevelFormat::kTiledWorld;
  if (keys.contains("player")) return LevelFormat::kUnknown;  // a scenario
  const bool has_list =
      std::ranges::any_of(std::array{"walls", "hazards", "bystanders", "walkers", "links", "platforms"},
                          [&](const char* key) { return keys[key] == "["; });
  return has_list || keys.contains("spawn") || keys.contains("mesh") ? LevelFormat::kKite : LevelFormat::kUnknown;
}

LevelFormat format_of_text(std::string_view content) {
  if (starts_like_json(content)) return format_of_json(content);
  const std::string head = text::lower_case(content.substr(0, kHeadBytes));
  if (head.starts_with('<') && head.find("<map") != std::string::npos) return LevelFormat::kTiled;
  if (looks_like_obj(head)) return LevelFormat::kObj;
  return head.starts_with("type octile") ? LevelFormat::kMovingAi : LevelFormat::kUnknown;
}

// Empty for what is not text.
std::string decoded_or_empty(std::string_view bytes) {
  try {
    return text::decode(bytes);
  } catch (const text::TextError&) {
    return {};
  }
}

}  // namespace

LevelFormat format_of_level(std::string_view bytes, const Path& path) {
  const LevelFormat format = format_of_text(trimmed(decoded_or_empty(bytes)));
  if (format != LevelFormat::kUnknown) return format;
  const std::string extension = text::lower_case(to_text(path.extension()));
  if (extension == ".tmx" || extension == ".tmj" || extension == ".tsx") return LevelFormat::kTiled;
  if (extension == ".world") return LevelFormat::kTiledWorld;
  if (extension == ".obj") return LevelFormat::kObj;
  if (extension == ".ldtk") return LevelFormat::kLdtk;
  return extension == ".map" ? LevelFormat::kMovingAi : LevelFormat::kUnknown;
}

LevelFormat format_of_level_file(const Path& path) {
  const auto first_bytes = [&](std::uintmax_t most) {
    std::string bytes(std::min(most, std::filesystem::file_size(path)), '\0');
    open_file(path).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    return bytes;
  };
  const std::string head = first_bytes(kHeadBytes);
  return format_of_level(starts_like_json(trimmed(decoded_or_empty(head))) ? first_bytes(kMaxLevelBytes) : head, path);
}

}  // namespace kite::lab
