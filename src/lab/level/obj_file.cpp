#include "lab/level/obj_file.hpp"

#include <tiny_obj_loader.h>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/level/level_limits.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

std::vector<std::string_view> obj_words(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size())))
    words.push_back(line.substr(0, line.find_first_of(" \t")));
  return words;
}

std::optional<glm::dvec3> vertex_of(const std::vector<std::string_view>& words) {
  if (words.size() < 4 || words[0] != "v") return std::nullopt;
  glm::dvec3 vertex;
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<WrittenNumber> number = read_number(words[static_cast<std::size_t>(axis) + 1]);
    if (!number) return std::nullopt;
    vertex[axis] = number->value;
  }
  return vertex;
}

// tinyobjloader keeps floats, and reads a damaged number or a decimal comma as some other number without a word. So the
// coordinates are taken here, and it is left the statements, less the comments and continued lines that it trips on.
std::string take_vertices(const std::string& text, std::vector<glm::dvec3>& vertices) {
  std::string statements;
  std::string continued;
  std::size_t number = 0;
  for (const std::string& line : text::split(text, '\n')) {
    ++number;
    continued += trimmed(std::string_view(line).substr(0, line.find('#')));
    if (continued.ends_with('\\')) {
      continued.back() = ' ';
      statements += '\n';
      continue;
    }
    const std::vector<std::string_view> words = obj_words(continued);
    if (!words.empty() && words[0] == "v") {
      const std::optional<glm::dvec3> vertex = vertex_of(words);
      if (!vertex)
        throw UserError(tr("line {}: \"{}\" should be v and three numbers", number, text::abridged(continued)));
      vertices.push_back(*vertex);
    } else if (!words.empty() && words[0] == "f" && (words.size() < 4 || words.size() > kMaxFaceCorners + 1)) {
      throw UserError(tr("line {}: a face should have 3 to {} corners, and this has {}", number, kMaxFaceCorners,
                         words.size() - 1));
    }
    statements += std::exchange(continued, {}) + '\n';
  }
  return statements;
}

}  // namespace

bool looks_like_obj(std::string_view text) {
  return std::ranges::count_if(text::split(text, '\n'),
                               [](const std::string& line) { return vertex_of(obj_words(line)).has_value(); }) >= 3;
}

ObjFile read_obj(std::string_view bytes) {
  ObjFile file;
  tinyobj::ObjReaderConfig config;
  config.triangulate = false;
  config.vertex_color = false;
  tinyobj::ObjReader reader;
  if (!reader.ParseFromString(take_vertices(text::decode(bytes), file.vertices), "", config))
    throw UserError("the OBJ cannot be read: " + reader.Error().substr(0, reader.Error().find('\n')));

  const auto vertex = [&](const tinyobj::index_t& index) {
    if (index.vertex_index < 0 || index.vertex_index >= std::ssize(file.vertices)) {
      throw UserError(tr("a face or line uses vertex {}, and there are only {}; the file may be cut short",
                         index.vertex_index + 1, file.vertices.size()));
    }
    return static_cast<std::uint32_t>(index.vertex_index);
  };
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    auto next = shape.mesh.indices.begin();
    for (const auto corners : shape.mesh.num_face_vertices) {
      std::vector<std::uint32_t>& face = file.faces.emplace_back();
      while (face.size() < corners) face.push_back(vertex(*next++));
    }
    next = shape.lines.indices.begin();
    for (const int points : shape.lines.num_line_vertices) {
      if (points >= 2) file.lines.emplace_back(vertex(next[0]), vertex(next[1]));
      for (int point = 2; point < points; ++point)
        file.lines.emplace_back(vertex(next[point - 1]), vertex(next[point]));
      next += points;
    }
  }
  check_face_count(file.faces.size());
  return file;
}

}  // namespace kite::lab
