#include "lab/io/png.hpp"

#include <png.h>

#include <algorithm>

#include "lab/io/atomic_file.hpp"
#include "lab/io/error.hpp"

namespace kite::lab {

Image cropped(const Image& image, int left, int top, int right, int bottom) {
  left = std::clamp(left, 0, image.width);
  top = std::clamp(top, 0, image.height);
  Image part{std::clamp(right, left, image.width) - left, std::clamp(bottom, top, image.height) - top, {}};
  for (std::ptrdiff_t y = top; y < top + part.height; ++y) {
    const auto row = image.rgb.begin() + 3 * (y * image.width + left);
    part.rgb.insert(part.rgb.end(), row, row + std::ptrdiff_t{3} * part.width);
  }
  return part;
}

Image halved(const Image& image) {
  Image half{image.width / 2, image.height / 2, {}};
  const std::ptrdiff_t row = std::ptrdiff_t{3} * image.width;
  for (std::ptrdiff_t y = 0; y < half.height; ++y) {
    for (std::ptrdiff_t x = 0; x < half.width; ++x) {
      const auto pixel = image.rgb.begin() + 2 * y * row + 6 * x;
      for (auto at = pixel; at != pixel + 3; ++at)
        half.rgb.push_back(static_cast<std::uint8_t>((at[0] + at[3] + at[row] + at[row + 3] + 2) / 4));
    }
  }
  return half;
}

std::string encode_png(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width);
  header.height = static_cast<png_uint_32>(image.height);
  header.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) == 0) {
    throw UserError(std::string("the picture cannot be encoded: ") + header.message);
  }
  bytes.resize(size);
  return bytes;
}

void save_png(const Image& image, const Path& path) { save_file(path, encode_png(image)); }

}  // namespace kite::lab
