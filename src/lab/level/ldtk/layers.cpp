#include "lab/level/ldtk/layers.hpp"

#include <glm/common.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "text/words.hpp"

namespace kite::lab::ldtk {
namespace {

// An entity, or a tile in one place.
struct Piece {
  std::size_t item;
  Box box;
};

struct Contents {
  double cell = 1;
  std::size_t columns = 0;
  std::size_t rows = 0;
  std::vector<int> values;
  std::vector<int> value_by_item;  // an IntGrid's values are its first items
  std::vector<Piece> pieces;

  // Pieces that are whole cells are merged.
  Shapes shapes(const std::vector<bool>& chosen) const {
    Shapes all;
    const auto add = [&](CellGrid grid) {
      std::ranges::move(merge_cells(std::move(grid), {}, Vec(cell)), std::back_inserter(all));
      check_polygon_count(all.size());
    };
    for (std::size_t item = 0; item < value_by_item.size(); ++item) {
      if (!chosen[item]) continue;
      CellGrid grid(columns, rows);
      std::ranges::transform(values, grid.solid.begin(), [&](int held) { return held == value_by_item[item]; });
      add(std::move(grid));
    }
    std::optional<CellGrid> grid;
    for (const auto& [item, box] : pieces) {
      if (!chosen[item]) continue;
      const Vec at = box.low / cell;
      const bool is_inside = at == glm::clamp(glm::floor(at), Vec(), glm::max(Vec(), Vec(columns, rows) - 1.0));
      if (columns == 0 || !is_inside || box.high - box.low != Vec(cell)) {
        all.push_back(corners_of(box));
        continue;
      }
      if (!grid) grid.emplace(columns, rows);
      grid->solid[static_cast<std::size_t>(at.y) * columns + static_cast<std::size_t>(at.x)] = 1;
    }
    if (grid) add(std::move(*grid));
    return all;
  }
};

class LayerReader {
 public:
  LayerReader(const JsonObject& json, const Definitions& definitions, MapBudget& budget)
      : json_(json), definitions_(definitions), budget_(budget), name_(json.text("__identifier")) {}

  MapLayer read() {
    layer_.path = {name_};
    layer_.marks = definitions_.of_layer(name_);
    layer_.offset = {pixels(json_, "__pxTotalOffsetX"), pixels(json_, "__pxTotalOffsetY")};
    const std::string type = json_.text("__type");
    if (type == "Entities") {
      layer_.kind = MapLayer::Kind::kObjects;
      read_entities();
    } else if (type == "IntGrid") {
      layer_.kind = MapLayer::Kind::kIntGrid;
      read_values();
      read_tiles(MapItem::Form::kOverlay);
    } else if (type == "Tiles" || type == "AutoLayer") {
      layer_.kind = MapLayer::Kind::kPictures;
      if (json_.has("__cWid")) read_size();
      read_tiles(MapItem::Form::kTile);
    } else {
      json_.refuse("__type", tr("IntGrid, Entities, Tiles or AutoLayer"));
    }
    layer_.shapes = [contents = contents_](const std::vector<bool>& chosen) { return contents->shapes(chosen); };
    return std::move(layer_);
  }

 private:
  std::size_t add_item(MapItem::Form form, MapMarks marks, std::size_t count) {
    budget_.spend_on(marks);
    layer_.items.push_back({form, std::move(marks), layer_.items.size(), count});
    return layer_.items.size() - 1;
  }

  void read_size() {
    const int columns = json_.whole("__cWid", 1, kMaxPixels);
    const int rows = json_.whole("__cHei", 1, kMaxPixels);
    check_cell_count(columns, rows);
    contents_->columns = static_cast<std::size_t>(columns);
    contents_->rows = static_cast<std::size_t>(rows);
    contents_->cell = json_.number("__gridSize", 1, kMaxPixels);
  }

  void read_values() {
    if (!json_.has("intGridCsv"))
      throw UserError(tr("projects from before LDtk 0.8 are not supported; save it with a newer LDtk"));
    read_size();
    const Json& values = json_.list("intGridCsv");
    if (values.size() != contents_->columns * contents_->rows)
      json_.refuse("intGridCsv", tr("{} x {} values, not {}", contents_->columns, contents_->rows, values.size()));
    budget_.spend_on_tiles(values.size() * sizeof(int));
    std::map<int, std::size_t> counts;
    const auto& defined = definitions_.values();
    for (auto one = defined.lower_bound({name_, 0}); one != defined.end() && one->first.first == name_; ++one)
      counts[one->first.second] = 0;
    for (const Json& value : values) {
      if (!value.is_number_unsigned() || value > kMaxPixels) {
        throw UserError(tr("intGridCsv[{}] is {}; it should be a whole number, 0 or more", contents_->values.size(),
                           text::abridged(value.dump())));
      }
      ++counts[contents_->values.emplace_back(value.get<int>())];
    }
    counts.erase(0);  // an empty cell
    for (const auto& [value, count] : counts) {
      add_item(MapItem::Form::kValue, definitions_.of_value(name_, value), count);
      contents_->value_by_item.push_back(value);
    }
  }

  void read_tiles(MapItem::Form form) {
    const int tileset = id_in(json_, "__tilesetDefUid");
    const double size = definitions_.tile_size(tileset, contents_->cell);
    std::map<int, std::size_t> items;  // by tile
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
      for (const Json& entry : list_in(json_, key)) {
        const JsonObject tile(entry);
        const int id = id_in(tile, "t");
        if (!items.contains(id)) items[id] = add_item(form, definitions_.of_tile(tileset, id), 0);
        ++layer_.items[items[id]].count;
        const Vec corner = position_of(tile);
        contents_->pieces.push_back({items[id], {corner, corner + size}});
      }
    }
  }

  void read_entities() {
    for (const Json& entry : list_in(json_, "entityInstances")) {
      const JsonObject entity(entry);
      const Vec size{pixels(entity, "width"), pixels(entity, "height")};
      const Vec corner = position_of(entity) - entity.point("__pivot", {}) * size;
      contents_->pieces.push_back(
          {add_item(MapItem::Form::kObject, definitions_.of_entity(entity), 1), {corner, corner + size}});
    }
  }

  static Vec position_of(const JsonObject& json) {
    const Json& px = list_in(json, "px");
    if (px.empty()) return {};
    if (px.size() != 2 || !px[0].is_number() || !px[1].is_number()) json.refuse("px", tr("two numbers: [x, y]"));
    return {px[0].get<double>(), px[1].get<double>()};
  }

  const JsonObject& json_;
  const Definitions& definitions_;
  MapBudget& budget_;
  std::string name_;
  MapLayer layer_;
  std::shared_ptr<Contents> contents_ = std::make_shared<Contents>();
};

}  // namespace

MapLayer read_layer(const JsonObject& json, const Definitions& definitions, MapBudget& budget) {
  return LayerReader(json, definitions, budget).read();
}

}  // namespace kite::lab::ldtk
