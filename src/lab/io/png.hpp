#pragma once

#include <cstdint>
#include <vector>

#include "lab/io/files.hpp"

namespace kite::lab {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  // rows from the top
};

void save_png(const Image& image, const Path& path);

}  // namespace kite::lab
