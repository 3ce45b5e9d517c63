#include "sandbox/workspace/claim.hpp"

#if defined(_WIN32)
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace kite::sandbox {
namespace {

std::FILE* open_locked(const lab::Path& path) {
#if defined(_WIN32)
  return _wfsopen(path.c_str(), L"a", _SH_DENYRW);
#else
  std::FILE* file = std::fopen(path.c_str(), "ae");
  if (file == nullptr || flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return file;
  static_cast<void>(std::fclose(file));
  return nullptr;
#endif
}

}  // namespace

std::optional<Claim> Claim::on(const lab::Path& folder) {
  Claim claim;
  claim.folder_ = folder;
  claim.lock_.reset(open_locked(folder / "lock"));
  return claim.lock_ ? std::optional(std::move(claim)) : std::nullopt;
}

void Claim::remove() {
  lock_.reset();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace kite::sandbox
