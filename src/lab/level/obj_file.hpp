// The vertices, faces and lines of a Wavefront OBJ file, in its own axes and units.
#pragma once

#include <cstdint>
#include <glm/ext/vector_double3.hpp>
#include <string_view>
#include <vector>

namespace kite::lab {

struct ObjFile {
  std::vector<glm::dvec3> vertices;
  std::vector<std::vector<std::uint32_t>> faces;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> lines;
};

// Whether the start of a text has vertices as OBJ writes them.
bool looks_like_obj(std::string_view text);
ObjFile read_obj(std::string_view bytes);

}  // namespace kite::lab
