#include "lab/io/atomic_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace kite::lab {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return system_message({errno, std::generic_category()}); }

#if defined(_WIN32)
// Not by _wfopen alone, whose file an interruption could not remove while it is open.
std::FILE* create(const Path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, CREATE_ALWAYS, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return _wfopen(path.c_str(), L"wb");  // which says why in errno
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY), "wb");
}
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
  if (fs::is_other(old)) {
    file_ = create(target_);
  } else {
    const auto held = hold_off_interruption();
    temporary_.emplace(target_.parent_path() / fmt::format(".kite-{:08x}.tmp", std::random_device()()));
    file_ = create(temporary_->path());
    if (file_ != nullptr && fs::is_regular_file(old)) fs::permissions(temporary_->path(), old.permissions(), error);
  }
  if (file_ == nullptr) fail(errno == ENOENT ? tr("its folder does not exist") : last_error());
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) static_cast<void>(std::fclose(file_));
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void AtomicFile::finish() {
  if (file_ == nullptr) return;
  if (std::fflush(file_) != 0 || (temporary_ && !reach_disk(file_))) fail(last_error());
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
}

void AtomicFile::commit() {
  finish();
  if (!temporary_) return;
  const auto held = hold_off_interruption();
  std::error_code error;
  fs::rename(temporary_->path(), target_, error);
  if (error) fail(system_message(error));
  temporary_->keep();
  temporary_.reset();
}

void AtomicFile::fail(const std::string& cause) const {
  throw UserError(tr("{}: cannot be saved: {}", to_text(named_), cause));
}

void save_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

bool file_holds(const Path& path, std::string_view bytes) {
  try {
    return fs::is_regular_file(path) && read_file(path, bytes.size()) == bytes;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace kite::lab
