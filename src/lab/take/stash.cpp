#include "lab/take/stash.hpp"

#include <cstdio>
#include <mutex>
#include <optional>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/limits.hpp"

namespace kite::lab {

class Stash::File {
 public:
  std::optional<std::fpos_t> append(const std::string& bytes) {
    const std::scoped_lock lock(mutex_);
    std::fpos_t start{};
    const bool written = file_ && std::fseek(file_.get(), 0, SEEK_END) == 0 && std::fgetpos(file_.get(), &start) == 0 &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
                         std::fflush(file_.get()) == 0;
    return written ? std::optional(start) : std::nullopt;
  }

  std::string read(const std::fpos_t& start, std::size_t size) {
    const std::scoped_lock lock(mutex_);
    std::string bytes(size, '\0');
    if (std::fsetpos(file_.get(), &start) != 0 || std::fread(bytes.data(), 1, size, file_.get()) != size)
      throw UserError(tr("the temporary file that holds this take cannot be read"));
    return bytes;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };
  std::unique_ptr<std::FILE, Close> file_{std::tmpfile()};
  std::mutex mutex_;  // copies of a take share the file, and may be on other threads
};

Stashed Stash::keep(std::string bytes) {
  constexpr std::size_t kMostInMemory = 4 * kMegabyte;
  if (in_memory_ + bytes.size() > kMostInMemory) {
    if (!file_) file_ = std::make_shared<File>();
    if (const std::optional<std::fpos_t> start = file_->append(bytes))
      return [file = file_, start = *start, size = bytes.size()] { return file->read(start, size); };
  }
  in_memory_ += bytes.size();
  return [kept = std::make_shared<const std::string>(std::move(bytes))] { return *kept; };
}

}  // namespace kite::lab
