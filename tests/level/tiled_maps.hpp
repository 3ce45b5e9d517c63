// Small Tiled maps. Each is 4 x 2 tiles of 10 pixels, so pixel (x, y) is at (x / 10, 2 - y / 10) metres.
#pragma once

#include "level/maps.hpp"

namespace kite::test {

inline std::string tmx(const std::string& content, const std::string& orientation = "orthogonal") {
  return R"(<map width="4" height="2" tilewidth="10" tileheight="10" orientation=")" + orientation + "\">" + content +
         "</map>";
}

inline std::string tmj(const std::string& layers, const std::string& tilesets = "") {
  return R"({"width": 4, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [)" + layers +
         R"(], "tilesets": [)" + tilesets + "]}";
}

inline std::string layer(const std::string& name, const std::string& tiles,
                         const std::string& how = R"(encoding="csv")") {
  return R"(<layer width="4" height="2" name=")" + name + "\"><data " + how + ">" + tiles + "</data></layer>";
}

inline std::string objects(const std::string& content, const std::string& name = "Collisions") {
  return "<objectgroup name=\"" + name + "\">" + content + "</objectgroup>";
}

}  // namespace kite::test
