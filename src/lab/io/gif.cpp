#include "lab/io/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <unordered_map>
#include <utility>

#include "lab/io/error.hpp"

namespace kite::lab {
namespace {

constexpr int kUnchanged = 0;  // the transparent colour's index
constexpr std::size_t kPaletteSize = 256;

struct Shade {
  GifColorType colour;
  double pixels = 0;
  int error = std::numeric_limits<int>::max();  // squared, to its nearest in the palette
  GifPixelType index = kUnchanged;
};

// What differs from the picture before, within the box that bounds it.
struct Change {
  int left = 0, top = 0, width = 1, height = 1;
  std::vector<Shade> shades;
  std::vector<int> pixels;  // each one's shade, or -1 if it is as before
};

Change change_between(const Image& before, const Image& image) {
  const auto offset = [&](int x, int y) { return 3 * static_cast<std::size_t>(y * image.width + x); };
  const auto differs = [&](int x, int y, int count) {
    return before.rgb.empty() ||
           std::memcmp(&before.rgb[offset(x, y)], &image.rgb[offset(x, y)], offset(count, 0)) != 0;
  };
  int left = image.width;
  int top = image.height;
  int right = -1;
  int bottom = -1;
  for (int y = 0; y < image.height; ++y) {
    if (!differs(0, y, image.width)) continue;
    top = std::min(top, y);
    bottom = y;
    for (int x = 0; x < left; ++x) left = differs(x, y, 1) ? x : left;
    for (int x = image.width - 1; x > right; --x) right = differs(x, y, 1) ? x : right;
  }
  if (bottom < 0) return {0, 0, 1, 1, {}, {-1}};

  Change change{left, top, right - left + 1, bottom - top + 1, {}, {}};
  std::unordered_map<int, int> shade_of;
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      int& pixel = change.pixels.emplace_back(-1);
      if (!differs(x, y, 1)) continue;
      const GifColorType colour{image.rgb[offset(x, y)], image.rgb[offset(x, y) + 1], image.rgb[offset(x, y) + 2]};
      const int key = (colour.Red * 256 + colour.Green) * 256 + colour.Blue;
      const auto [entry, is_new] = shade_of.try_emplace(key, static_cast<int>(change.shades.size()));
      if (is_new) change.shades.push_back({colour});
      pixel = entry->second;
      ++change.shades[static_cast<std::size_t>(pixel)].pixels;
    }
  }
  return change;
}

// Takes, time after time, the shade that is worst served. Unlike a palette of averages, this keeps the large flat areas
// of a window exact, so they neither band nor flicker, and the error falls on the soft edges of text and lines.
std::vector<GifColorType> choose_palette(std::vector<Shade>& shades) {
  std::vector<GifColorType> palette(1);
  while (palette.size() < kPaletteSize) {
    const auto worst = std::ranges::max_element(shades, {}, [](const Shade& one) { return one.pixels * one.error; });
    if (worst == shades.end() || worst->error == 0) break;
    const GifColorType chosen = worst->colour;
    for (Shade& shade : shades) {
      const int red = shade.colour.Red - chosen.Red;
      const int green = shade.colour.Green - chosen.Green;
      const int blue = shade.colour.Blue - chosen.Blue;
      const int error = 2 * red * red + 4 * green * green + blue * blue;  // roughly as the eye weighs them
      if (error >= shade.error) continue;
      shade.error = error;
      shade.index = static_cast<GifPixelType>(palette.size());
    }
    palette.push_back(chosen);
  }
  palette.resize(std::size_t{1} << GifBitSize(static_cast<int>(palette.size())));
  return palette;
}

// Into memory, so that no exception has to pass through giflib.
int collect(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

}  // namespace

GifWriter::GifWriter(const Path& path) : path_(path), file_(path), gif_(EGifOpen(&encoded_, collect, nullptr)) {
  if (gif_ == nullptr) throw std::bad_alloc();
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifWriter::require(int status) const {
  if (status == GIF_OK) return;
  const char* cause = GifErrorString(gif_->Error);
  throw UserError(to_text(path_) + ": cannot be encoded: " + (cause != nullptr ? cause : "giflib failed"));
}

void GifWriter::begin(const Image& first) {
  EGifSetGifVersion(gif_, true);
  require(EGifPutScreenDesc(gif_, first.width, first.height, 8, 0, nullptr));
  constexpr std::string_view kLoopingExtension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  require(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(gif_, kLoopingExtension.size(), kLoopingExtension.data()));
  require(EGifPutExtensionBlock(gif_, kForEver.size(), kForEver.data()));
  require(EGifPutExtensionTrailer(gif_));
}

void GifWriter::add(const Image& image, double seconds) {
  if (image.rgb.empty()) throw UserError(to_text(path_) + ": a picture for the GIF is empty");
  if (previous_.rgb.empty()) {
    begin(image);
  } else if (image.width != previous_.width || image.height != previous_.height) {
    throw UserError(to_text(path_) + ": the picture changed size while the GIF was being made");
  }
  hundredths_owed_ += 100 * seconds;
  const double delay = std::clamp(std::round(hundredths_owed_), 2.0, 65535.0);
  hundredths_owed_ -= delay;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay), kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  Change change = change_between(previous_, image);
  std::vector<GifColorType> palette = choose_palette(change.shades);
  const auto colours = static_cast<int>(palette.size());
  const ColorMapObject map{colours, GifBitSize(colours), false, palette.data()};
  require(EGifPutImageDesc(gif_, change.left, change.top, change.width, change.height, false, &map));
  std::vector<GifPixelType> indices(change.pixels.size());
  std::ranges::transform(change.pixels, indices.begin(), [&](int shade) {
    return shade < 0 ? GifPixelType{kUnchanged} : change.shades[static_cast<std::size_t>(shade)].index;
  });
  require(EGifPutLine(gif_, indices.data(), static_cast<int>(indices.size())));
  file_.write(std::exchange(encoded_, {}));
  previous_ = image;
}

void GifWriter::commit() {
  if (previous_.rgb.empty()) throw UserError(to_text(path_) + ": a GIF needs at least one picture");
  EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
  file_.write(encoded_);
  file_.commit();
}

}  // namespace kite::lab
