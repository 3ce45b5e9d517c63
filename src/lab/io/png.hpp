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

// The part of the box that is within the image.
Image cropped(const Image& image, int left, int top, int right, int bottom);
Image halved(const Image& image);

std::string encode_png(const Image& image);
void save_png(const Image& image, const Path& path);

}  // namespace kite::lab
