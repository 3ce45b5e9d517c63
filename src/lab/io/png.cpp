#include "lab/io/png.hpp"

#include <png.h>

#include "lab/io/atomic_file.hpp"
#include "lab/io/error.hpp"

namespace kite::lab {

void save_png(const Image& image, const Path& path) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width);
  header.height = static_cast<png_uint_32>(image.height);
  header.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) == 0) {
    throw UserError(to_text(path) + ": cannot be encoded: " + header.message);
  }
  bytes.resize(size);
  save_file(path, bytes);
}

}  // namespace kite::lab
