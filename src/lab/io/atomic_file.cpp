#include "lab/io/atomic_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace kite::lab {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return system_message({errno, std::generic_category()}); }

#if defined(_WIN32)
std::FILE* create(const Path& path) { return _wfopen(path.c_str(), L"wb"); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
bool is_writable(const Path& path) { return _waccess(path.c_str(), 2) == 0; }
#else
std::FILE* create(const Path& path) { return std::fopen(path.c_str(), "wb"); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
bool is_writable(const Path& path) { return access(path.c_str(), W_OK) == 0; }
#endif

}  // namespace

AtomicFile::AtomicFile(const Path& path) : named_(path), target_(path) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (path.filename().empty() || fs::is_directory(old)) fail(tr("that is a folder; name a file"));
  if (fs::is_regular_file(old)) {
    if (!is_writable(path)) fail(tr("the file is read-only"));
    // Replace what a link points to, not the link.
    if (const Path real = fs::canonical(path, error); !error) target_ = real;
  }
  if (!fs::is_other(old)) temporary_ = target_.parent_path() / fmt::format(".kite-{:08x}.tmp", std::random_device()());
  file_ = create(temporary_.empty() ? target_ : temporary_);
  if (file_ == nullptr) fail(errno == ENOENT ? tr("its folder does not exist") : last_error());
  if (fs::is_regular_file(old)) fs::permissions(temporary_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) static_cast<void>(std::fclose(file_));
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void AtomicFile::finish() {
  if (file_ == nullptr) return;
  if (std::fflush(file_) != 0 || (!temporary_.empty() && !reach_disk(file_))) fail(last_error());
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
}

void AtomicFile::commit() {
  finish();
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail(system_message(error));
  temporary_.clear();
}

void AtomicFile::fail(const std::string& cause) const {
  throw UserError(tr("{}: cannot be saved: {}", to_text(named_), cause));
}

void save_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace kite::lab
