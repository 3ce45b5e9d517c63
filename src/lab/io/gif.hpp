#pragma once

#include <memory>

#include "lab/io/atomic_file.hpp"
#include "lab/io/png.hpp"

struct GifFileType;

namespace kite::lab {

// Writes a looping GIF a picture at a time. Nothing takes the file's place until commit(). Failures throw a UserError.
class GifWriter {
 public:
  explicit GifWriter(const Path& path);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  // All of one size. A GIF counts in hundredths of a second, and browsers slow down any picture under two of them, so
  // times are rounded, and what is left over is carried on.
  void add(const Image& image, double seconds);
  void commit();

 private:
  void begin(const Image& first);
  void require(int status) const;

  Path path_;
  AtomicFile file_;
  std::string encoded_;  // not yet written
  GifFileType* gif_ = nullptr;
  Image previous_;
  double hundredths_owed_ = 0;
};

}  // namespace kite::lab
