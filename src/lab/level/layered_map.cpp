#include "lab/level/layered_map.hpp"

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"

namespace kite::lab {

void MapBudget::spend_on_tiles(std::size_t bytes) {
  tile_bytes_ += bytes;
  if (tile_bytes_ <= kMaxLevelBytes) return;
  throw UserError(
      tr("the map's tiles, at 4 bytes each, are larger than the limit of {} MB; remove the layers that are "
         "only pictures",
         kMaxLevelBytes / kMegabyte));
}

// What is inherited is copied, so a small file could fill memory.
void MapBudget::spend_on(const MapMarks& marks) {
  mark_bytes_ += sizeof(MapItem);
  for (const MapMark& mark : marks) mark_bytes_ += sizeof mark + mark.name.size() + mark.value.size();
  if (mark_bytes_ > 8 * kMaxLevelBytes)
    throw UserError(tr("the map's objects have too many shapes and properties between them; import a part of it"));
}

std::string read_linked_file(const Path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) throw UserError(tr("there is no such file"));
  return read_file(path, kMaxLevelBytes);
}

Shapes moved(Shapes shapes, Vec offset) {
  for (Polygon& shape : shapes) {
    for (Vec& point : shape) point += offset;
  }
  return shapes;
}

}  // namespace kite::lab
