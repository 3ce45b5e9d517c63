#include "support/scratch.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <random>

#include "lab/io/atomic_file.hpp"
#include "lab/io/error.hpp"
#include "lab/limits.hpp"

namespace kite::test {

namespace fs = std::filesystem;

// The name has a space and Chinese in it, as designers' folders do.
Scratch::Scratch()
    : folder_(fs::temp_directory_path() / lab::to_path(fmt::format("kite 测试 {:08x}", std::random_device()())) /
              "work") {
  fs::create_directories(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_.parent_path(), ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((*this / name).parent_path());
  lab::save_file(*this / name, bytes);
  return lab::to_text(*this / name);
}

std::string Scratch::read(const std::string& name) const { return lab::read_file(*this / name, 100 * lab::kMegabyte); }

std::size_t Scratch::file_count() const {
  return static_cast<std::size_t>(std::distance(fs::directory_iterator(folder_), {}));
}

Outcome Scratch::run(const std::string& command) const {
  const std::string programs = lab::to_text(lab::shipped_folder() / ".." / ".." / "bin");
  const std::string line =
      fmt::format(R"(cd "{}" && export PATH="{}:$PATH" XDG_CONFIG_HOME="$PWD/../config" && ({}) >../out 2>../err)",
                  lab::to_text(folder_), programs, command);
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const lab::UserError& error) {
    return error.what();
  }
  return "no error";
}

lab::Path source_folder() { return lab::to_path(KITE_SOURCE_DIR); }

}  // namespace kite::test
