// A folder that lasts for one test, and programs run inside it.
#pragma once

#include <functional>

#include "lab/io/error.hpp"
#include "lab/io/files.hpp"

namespace kite::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  lab::Path operator/(const std::string& name) const { return folder_ / lab::to_path(name); }
  // Gives the file's whole path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  bool has(const std::string& name) const { return std::filesystem::exists(*this / name); }
  std::size_t file_count() const;
  // A shell command, with Kite's programs on the PATH.
  Outcome run(const std::string& command) const;

 private:
  lab::Path folder_;
};

// The message of the UserError that `work` throws; "no error" if it does not.
std::string error_of(const std::function<void()>& work);
lab::Path source_folder();
using lab::ignore_warning;

}  // namespace kite::test
